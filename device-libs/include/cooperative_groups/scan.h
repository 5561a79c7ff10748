//===- scan.h - Prefix sums over a group ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_COOPERATIVE_GROUPS_SCAN_H
#define WARPWAVE_COOPERATIVE_GROUPS_SCAN_H

#if defined(__cplusplus) && defined(__CUDACC__)

#include "../warpwave/detail/groups/operators.h"

namespace __warpwave {

template <unsigned Size>
__WARPWAVE_DEVICE cooperative_groups::thread_block_tile<Size> part_of_warp() {
  return group_access::make<cooperative_groups::thread_block_tile<Size>>(lane(),
                                                                         32);
}

template <class Group, class Value, class Operator>
__WARPWAVE_DEVICE Value scan_in_warp(const Group &group, Value value,
                                     Operator &combine) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    Value earlier = group.shfl_up(value, distance);
    if (group.thread_rank() >= distance)
      value = combine(earlier, value);
  }
  return value;
}

/// The first thread has nothing before it, and gets Value() as `exclusive`.
template <class Value> struct prefixes {
  Value inclusive, exclusive;
};

template <class Group, class Value, class Operator>
__WARPWAVE_DEVICE auto scan(const Group &group, Value value, Operator &combine)
    -> decltype(group.shfl_up(value, 1), prefixes<Value>()) {
  value = scan_in_warp(group, value, combine);
  Value earlier = group.shfl_up(value, 1);
  return {value, group.thread_rank() ? earlier : Value()};
}

template <unsigned Size, class Value, class Operator>
__WARPWAVE_DEVICE prefixes<Value> scan(const tile<Size, true> &group,
                                       Value value, Operator &combine) {
  prefixes<Value> own = __warpwave::scan(part_of_warp<32>(), value, combine);
  unsigned warp = group.thread_rank() / 32;
  Value earlier =
      group.__exchange(own.inclusive, lane() == 31, [&](const Value *warps) {
        Value sum = warps[0];
        for (unsigned i = 1; i < warp; ++i)
          sum = combine(sum, warps[i]);
        return sum;
      });
  if (warp == 0)
    return own;
  return {Value(combine(earlier, own.inclusive)),
          lane() ? Value(combine(earlier, own.exclusive)) : earlier};
}

/// Scans on from the value of `atomic`, and adds the group's total to that.
template <class Group, class Atomic, class Value, class Operator>
__WARPWAVE_DEVICE prefixes<Value> scan_update(const Group &group,
                                              Atomic &atomic, Value value,
                                              Operator &combine) {
  prefixes<Value> own = __warpwave::scan(group, value, combine);
  Value start = value;
  if (group.thread_rank() == group.size() - 1)
    start = fetch_apply(atomic, own.inclusive, combine, 0);
  start = group.shfl(start, group.size() - 1);
  return {Value(combine(start, own.inclusive)),
          group.thread_rank() ? Value(combine(start, own.exclusive)) : start};
}

} // namespace __warpwave

namespace cooperative_groups {

#define __WARPWAVE_SCAN(kind)                                                  \
  template <class Group, class Value, class Operator = plus<Value>>            \
  __WARPWAVE_DEVICE auto kind##_scan(const Group &group, Value value,          \
                                     Operator &&combine = {})                  \
      -> decltype(combine(value, value)) {                                     \
    return __warpwave::scan(group, decltype(combine(value, value))(value),     \
                            combine)                                           \
        .kind;                                                                 \
  }                                                                            \
  template <class Group, class Atomic, class Value,                            \
            class Operator = plus<Value>>                                      \
  __WARPWAVE_DEVICE auto kind##_scan_update(                                   \
      const Group &group, Atomic &&atomic, Value value, Operator combine = {}) \
      -> decltype(combine(value, value)) {                                     \
    return __warpwave::scan_update(                                            \
               group, atomic, decltype(combine(value, value))(value), combine) \
        .kind;                                                                 \
  }
__WARPWAVE_SCAN(inclusive)
__WARPWAVE_SCAN(exclusive)
#undef __WARPWAVE_SCAN

} // namespace cooperative_groups

#endif

#endif // WARPWAVE_COOPERATIVE_GROUPS_SCAN_H
