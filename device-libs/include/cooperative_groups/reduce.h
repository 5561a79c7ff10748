//===- reduce.h - Reductions over a group -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_COOPERATIVE_GROUPS_REDUCE_H
#define WARPWAVE_COOPERATIVE_GROUPS_REDUCE_H

#include "scan.h"

#if defined(__cplusplus) && defined(__CUDACC__)

namespace __warpwave {

template <unsigned Size, class Value, class Operator>
__WARPWAVE_DEVICE Value reduce(const tile<Size, false> &group, Value value,
                               Operator &combine) {
#pragma unroll
  for (unsigned distance = Size / 2; distance; distance /= 2)
    value = combine(value, group.shfl_xor(value, distance));
  return value;
}

template <unsigned Size, class Value, class Operator>
__WARPWAVE_DEVICE Value reduce(const tile<Size, true> &group, Value value,
                               Operator &combine) {
  value = __warpwave::reduce(part_of_warp<32>(), value, combine);
  return group.__exchange(value, lane() == 0, [&](const Value *warps) {
    return __warpwave::reduce(part_of_warp<Size / 32>(),
                              warps[lane() % (Size / 32)], combine);
  });
}

template <class Value, class Operator>
__WARPWAVE_DEVICE Value reduce(const cooperative_groups::coalesced_group &group,
                               Value value, Operator &combine) {
  if (group.size() == 32)
    return __warpwave::reduce(part_of_warp<32>(), value, combine);
  return group.shfl(scan_in_warp(group, value, combine), group.size() - 1);
}

} // namespace __warpwave

namespace cooperative_groups {

template <class Group, class Value, class Operator>
__WARPWAVE_DEVICE auto reduce(const Group &group, Value value,
                              Operator &&combine)
    -> decltype(combine(value, value)) {
  return __warpwave::reduce(group, decltype(combine(value, value))(value),
                            combine);
}

template <class Group, class Atomic, class Value, class Operator>
__WARPWAVE_DEVICE void reduce_update_async(const Group &group, Atomic &&atomic,
                                           Value value, Operator combine) {
  auto total = cooperative_groups::reduce(group, value, combine);
  if (group.thread_rank() == 0)
    __warpwave::fetch_apply(atomic, total, combine, 0);
}

template <class Group, class Atomic, class Value, class Operator>
__WARPWAVE_DEVICE auto reduce_store_async(const Group &group, Atomic &&atomic,
                                          Value value, Operator combine)
    -> decltype(atomic.store(value)) {
  auto total = cooperative_groups::reduce(group, value, combine);
  if (group.thread_rank() == 0)
    atomic.store(total);
}

template <class Group, class Result, class Value, class Operator>
__WARPWAVE_DEVICE void reduce_store_async(const Group &group, Result *result,
                                          Value value, Operator combine) {
  auto total = cooperative_groups::reduce(group, value, combine);
  if (group.thread_rank() == 0)
    *result = total;
}

} // namespace cooperative_groups

#endif

#endif // WARPWAVE_COOPERATIVE_GROUPS_REDUCE_H
