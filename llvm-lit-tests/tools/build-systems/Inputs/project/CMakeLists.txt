cmake_minimum_required(VERSION 3.25)
project(Sample LANGUAGES CXX CUDA)
find_package(CUDAToolkit 13 REQUIRED)
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)

add_library(separable STATIC caller.cu callee.cu)
set_target_properties(separable PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
add_library(whole SHARED whole.cu)

add_executable(program main.cpp)
target_link_libraries(program separable whole CUDA::cudart)
