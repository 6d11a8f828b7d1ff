"""What each study's report says. Internal.

The study `kind` is told by the class `Story` in the module `reports.studies.<kind>`, unless its
details name another "story".
"""
