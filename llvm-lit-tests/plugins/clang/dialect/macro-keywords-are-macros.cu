// nvcc: accept
// NO-TIDY: a test of the verdict alone
// CUDA's keywords are macros.

#if !defined(__host__) || !defined(__device__) || !defined(__global__) ||      \
    !defined(__shared__) || !defined(__forceinline__) ||                       \
    !defined(__launch_bounds__) || !defined(__align__)
#error not macros
#endif
