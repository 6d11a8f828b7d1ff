/* Inline versions of the few calls into CPython that the compiled engine makes most.
 *
 * setup.py puts this before the C that mypyc writes. Each macro at the end has the effect of
 * what it replaces, except that a list keeps its room when it shrinks: hands and piles shrink
 * and grow all the time. The engine builds, and plays the same games, without this file.
 */

/* mypyc's runtime is on the path only for the engine's library, not for each module's stub. */
#if __has_include("CPy.h")
#include "CPy.h"

/* Free-threaded builds lay lists out in another way, and later versions are untried. */
#if !defined(Py_GIL_DISABLED) && !defined(PYPY_VERSION) && PY_VERSION_HEX < 0x030F0000

enum { FIRST_ROOM = 8 };

static inline int shortcut_append(PyObject *object, PyObject *item) {
    PyListObject *list = (PyListObject *)object;
    Py_ssize_t size = Py_SIZE(list);
    if (list->allocated == 0 && list->ob_item == NULL) {
        list->ob_item = PyMem_Malloc(FIRST_ROOM * sizeof(PyObject *));
        list->allocated = list->ob_item == NULL ? 0 : FIRST_ROOM;
    }
    if (size >= list->allocated) {
        return PyList_Append(object, item);
    }
    list->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

static inline PyObject *shortcut_pop(PyListObject *list, Py_ssize_t index) {
    Py_ssize_t last = Py_SIZE(list) - 1;
    Py_ssize_t place = index < 0 ? index + last + 1 : index;
    if (place < 0 || place > last) {
        return list_pop_impl(list, index); /* raises IndexError */
    }
    PyObject *item = list->ob_item[place];
    for (; place < last; place++) {
        list->ob_item[place] = list->ob_item[place + 1];
    }
    Py_SET_SIZE(list, last);
    return item;
}

static inline int shortcut_clear(PyObject *list) {
    while (Py_SIZE(list) > 0) {
        Py_DECREF(shortcut_pop((PyListObject *)list, -1));
    }
    return 0;
}

static inline int shortcut_type_check(PyObject *object, PyTypeObject *wanted) {
    for (PyTypeObject *type = Py_TYPE(object); type != NULL; type = type->tp_base) {
        if (type == wanted) {
            return 1;
        }
    }
    return PyType_IsSubtype(Py_TYPE(object), wanted); /* it may be a second base */
}

#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, wanted) shortcut_type_check((PyObject *)(object), wanted)
#define PyList_Append shortcut_append
#define PyList_Clear shortcut_clear
#define list_pop_impl shortcut_pop

#endif
#endif
