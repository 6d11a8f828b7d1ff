/* Inline versions of the few calls into CPython that the compiled engine makes most.
 *
 * setup.py puts this before the C that mypyc writes. Each macro at the end has the effect of
 * what it replaces, except that a list keeps its room when it shrinks or is let go: hands and
 * options come and go all the time.
 */

/* `top // by`, for a `by` above 0. Flipping a negative number's bits makes it round down. */
static inline long long shortcut_floor(long long top, unsigned long long by) {
    unsigned long long sign = top < 0 ? ~0ULL : 0;
    return (long long)(((top ^ sign) / by) ^ sign);
}

/* mypyc's runtime is on the path only for the engine's library, not for each module's stub. */
#if __has_include("CPy.h")
#include "patchlevel.h"
#include "pyconfig.h"

/* Free-threaded builds lay lists out in another way, and later versions are untried. */
#if !defined(Py_GIL_DISABLED) && !defined(Py_DEBUG) && !defined(PYPY_VERSION) \
    && PY_VERSION_HEX < 0x030F0000

/* Py_DECREF is an inline function, so what it calls must be renamed before it is defined. */
#define _Py_Dealloc shortcut_dealloc
#include "CPy.h"
#undef _Py_Dealloc
PyAPI_FUNC(void) _Py_Dealloc(PyObject *);

/* Saying how rare errors are keeps their handling out of the way of the usual path. */
#define RARE __attribute__((cold, noinline))
RARE __typeof__(PyErr_Occurred) PyErr_Occurred;
RARE __typeof__(PyErr_SetNone) PyErr_SetNone;
RARE __typeof__(PyErr_SetString) PyErr_SetString;
RARE __typeof__(CPy_TypeError) CPy_TypeError;
RARE __typeof__(CPy_TypeErrorTraceback) CPy_TypeErrorTraceback;
RARE __typeof__(CPy_AttributeError) CPy_AttributeError;

/* What is in use has a reference, so one that is taken and dropped again need not be counted. */
static inline void shortcut_incref(PyObject *object) {
    if (Py_REFCNT(object) < 1) {
        __builtin_unreachable();
    }
    Py_INCREF(object);
}

enum { FIRST_ROOM = 8, MOST_SPARE_ROOM = 64, MOST_SPARE_LISTS = 256 };

/* Small lists that have been let go, empty but with their room, to be handed out again. */
static PyListObject *spare_lists[MOST_SPARE_LISTS];
static int spare_count;

__attribute__((noinline)) void shortcut_dealloc(PyObject *object) {
    PyListObject *list = (PyListObject *)object;
    if (!PyList_CheckExact(object) || list->allocated > MOST_SPARE_ROOM
        || spare_count == MOST_SPARE_LISTS) {
        _Py_Dealloc(object);
        return;
    }
    Py_SET_REFCNT(object, 1);
    while (Py_SIZE(list) > 0) {
        Py_SET_SIZE(list, Py_SIZE(list) - 1);
        Py_XDECREF(list->ob_item[Py_SIZE(list)]);
    }
    if (spare_count < MOST_SPARE_LISTS) {
        spare_lists[spare_count++] = list;
    } else {
        Py_DECREF(object);
    }
}

static inline PyObject *shortcut_new_list(Py_ssize_t size) {
    if (spare_count == 0) {
        return PyList_New(size);
    }
    PyListObject *list = spare_lists[spare_count - 1];
    if (size > list->allocated) {
        if (size > MOST_SPARE_ROOM) {
            return PyList_New(size);
        }
        PyObject **room = PyMem_Realloc(list->ob_item, (size + FIRST_ROOM) * sizeof(PyObject *));
        if (room == NULL) {
            return PyErr_NoMemory();
        }
        list->ob_item = room;
        list->allocated = size + FIRST_ROOM;
    }
    spare_count--;
    for (Py_ssize_t place = 0; place < size; place++) {
        list->ob_item[place] = NULL;
    }
    Py_SET_SIZE(list, size);
    return (PyObject *)list;
}

static inline PyObject *shortcut_slice(PyObject *list, Py_ssize_t start, Py_ssize_t end) {
    end = Py_MIN(end, Py_SIZE(list));
    if (!PyList_CheckExact(list) || start < 0 || start > end) {
        return PyList_GetSlice(list, start, end);
    }
    PyObject *slice = shortcut_new_list(end - start);
    for (Py_ssize_t place = start; slice != NULL && place < end; place++) {
        PyList_SET_ITEM(slice, place - start, Py_NewRef(PyList_GET_ITEM(list, place)));
    }
    return slice;
}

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

static inline int shortcut_extend(PyObject *list, PyObject *more) {
    if (!PyList_CheckExact(more) || more == list) {
        return PyList_Extend(list, more);
    }
    for (Py_ssize_t place = 0; place < Py_SIZE(more); place++) {
        if (shortcut_append(list, PyList_GET_ITEM(more, place)) < 0) {
            return -1;
        }
    }
    return 0;
}

static PyObject *shortcut_concat(PyObject *first, PyObject *second) {
    if (!PyList_CheckExact(first) || !PyList_CheckExact(second)) {
        return PySequence_Concat(first, second);
    }
    PyObject *both = shortcut_slice(first, 0, Py_SIZE(first));
    if (both != NULL && shortcut_extend(both, second) < 0) {
        Py_CLEAR(both);
    }
    return both;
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
#undef CPy_INCREF
#undef CPy_INCREF_NO_IMM
#define CPy_INCREF(object) shortcut_incref((PyObject *)(object))
#define CPy_INCREF_NO_IMM CPy_INCREF
/* The engine's objects never nest deep enough to need the guard against deep freeing. */
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(object, dealloc)
#define CPy_TRASHCAN_END(object)
#define PyList_New shortcut_new_list
#define PyList_GetSlice shortcut_slice
#define PyList_Append shortcut_append
#define PyList_Extend shortcut_extend
#define PySequence_Concat shortcut_concat
#define PyList_Clear shortcut_clear
#define list_pop_impl shortcut_pop

#endif
#endif
