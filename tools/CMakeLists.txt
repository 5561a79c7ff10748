add_subdirectory(common)
add_subdirectory(nvcc)
add_subdirectory(warpwave)
add_subdirectory(warpwave-opt)
