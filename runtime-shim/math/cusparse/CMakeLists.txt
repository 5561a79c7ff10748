warpwave_add_math_library(cusparse 12
  BlockFaults.cpp Context.cpp Descriptors.cpp Products.cpp Solves.cpp
  SparseProduct.cpp)
