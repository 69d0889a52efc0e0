/* Included before a student's C or C++ program, in the copy whose functions the grader has marked. It adds no
 * header and no name that is not its own. trace_calls.h has the other half, which talks to the grader. */
#pragma once

#define RECREO_NO_NUMBER 1e300

#ifdef __cplusplus
extern "C" {
#endif
int recreo_enter(int function, int count, ...);
void recreo_note_result(double number, const char *words);
void recreo_leave(const int *function);
void recreo_next_probe(void);
int *recreo_probed_argument(int index);
#ifdef __cplusplus
}

/* The last argument makes the first of each pair the better match, where it can be used at all. */
template <class T> auto recreo_number(const T &value, int) -> decltype(static_cast<double>(value)) {
    return static_cast<double>(value);
}
template <class T> double recreo_number(const T &, long) {
    return RECREO_NO_NUMBER;
}
template <class T>
auto recreo_words(const T &value, int) -> decltype(static_cast<const char *>(value.c_str())) {
    return value.c_str();
}
template <class T> auto recreo_words(const T &value, int) -> decltype(static_cast<const char *>(value)) {
    return value;
}
template <class T> const char *recreo_words(const T &, long) {
    return 0;
}
template <class T> T &&recreo_result(T &&value) {
    recreo_note_result(recreo_number(value, 0), recreo_words(value, 0));
    return static_cast<T &&>(value);
}
template <class T> T &recreo_probed(int, T &argument) {
    return argument;
}
inline int &recreo_probed(int index, int &) {
    return *recreo_probed_argument(index);
}
inline int &recreo_probed(int index, const int &) {
    return *recreo_probed_argument(index);
}

#define RECREO_NUMBER(value) recreo_number(value, 0)
#define RECREO_PROBED(index, argument) recreo_probed(index, argument)
#define RECREO_RESULT(...) recreo_result((__VA_ARGS__))
#else
#define RECREO_NUMBER(x)  \
    (double)_Generic((x), \
        _Bool: (x),       \
        char: (x),        \
        short: (x),       \
        int: (x),         \
        unsigned: (x),    \
        long: (x),        \
        float: (x),       \
        double: (x),      \
        default: RECREO_NO_NUMBER)
#define RECREO_PROBED(index, argument) \
    _Generic((argument), int: *recreo_probed_argument(index), default: (argument))
#define RECREO_RESULT(...)                                                                                   \
    ({                                                                                                       \
        __auto_type recreo_value = (__VA_ARGS__);                                                            \
        recreo_note_result(                                                                                  \
            RECREO_NUMBER(recreo_value),                                                                     \
            _Generic((recreo_value), char *: recreo_value, const char *: recreo_value, default: (char *)0)); \
        recreo_value;                                                                                        \
    })
#endif

/* It opens a function's body. `again` calls the function itself, with the numbers that the grader wants to
 * try. Then come how many arguments it has, and each as a number. */
#define RECREO_ENTER(function, again, ...)                                 \
    int recreo_function __attribute__((cleanup(recreo_leave))) = function; \
    if (recreo_enter(function, __VA_ARGS__))                               \
        for (;;) recreo_next_probe(), (void)(again);
