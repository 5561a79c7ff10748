add_subdirectory(kernels)
add_subdirectory(ptx)
add_subdirectory(runtime-shim)
add_subdirectory(simulator)
