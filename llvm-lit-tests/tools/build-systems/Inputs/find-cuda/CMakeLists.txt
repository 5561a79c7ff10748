cmake_minimum_required(VERSION 3.10)
project(Sample LANGUAGES CXX)
find_package(CUDA 13 REQUIRED)

set(CUDA_SEPARABLE_COMPILATION ON)
cuda_add_executable(program ../project/main.cpp
  ../project/caller.cu ../project/callee.cu ../project/whole.cu)
