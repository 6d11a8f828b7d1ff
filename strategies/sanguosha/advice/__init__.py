"""How `scripted` answers each rule's and each skill's questions. `book` lists it all."""
