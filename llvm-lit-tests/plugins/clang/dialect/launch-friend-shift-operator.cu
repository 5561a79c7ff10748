// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A friend operator<< may be followed by template arguments.

// clang-format off
template <class T> struct S;
template <class T> int operator<<(int, S<T>);
template <class T> struct S { friend int operator<< <T>(int, S<T>); friend int operator<< <>(int, S<int>); };
S<int> s;
