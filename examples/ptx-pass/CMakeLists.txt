# cmake -S . -B build -DWarpwavePTX_DIR=TOOLKIT/lib64/cmake/WarpwavePTX
cmake_minimum_required(VERSION 3.25)
project(StreamLoads LANGUAGES C CXX)

find_package(WarpwavePTX REQUIRED)

add_library(StreamLoads MODULE StreamLoads.cpp)
target_link_libraries(StreamLoads PRIVATE Warpwave::PTX)
