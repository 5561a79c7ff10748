cmake_minimum_required(VERSION 3.25)
project(Sample LANGUAGES C CXX)
find_package(CUDAToolkit 13 REQUIRED)

add_library(versions OBJECT versions.c)
target_compile_options(versions PRIVATE -std=c99 -pedantic-errors -Wall -Werror)
target_link_libraries(versions PRIVATE CUDA::toolkit)

set(libraries CUDA::cublas CUDA::cublasLt CUDA::cufft CUDA::curand CUDA::cusolver CUDA::cusparse)
add_executable(shared $<TARGET_OBJECTS:versions>)
target_link_libraries(shared ${libraries})

# As with NVIDIA's, the static libraries need the runtime and C++'s library.
list(TRANSFORM libraries APPEND _static)
add_executable(static $<TARGET_OBJECTS:versions>)
target_link_libraries(static ${libraries} CUDA::cudart_static)
set_target_properties(static PROPERTIES LINKER_LANGUAGE CXX)
