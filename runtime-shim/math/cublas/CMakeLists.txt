warpwave_add_math_library(cublas 13 Batches.cpp Engine.cpp Helpers.cpp Products.cpp)

# Build systems link cuBLASLt because NVIDIA's cuBLAS needs it. Ours is empty.
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
warpwave_link_math_library(cublasLt 13 ${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp)
