//===- Atomics.cpp - Atomic updates of memory and LDS ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Addressing.h"
#include "Instructions/InstructionSet.h"

namespace warpwave::sim {

template <typename T> static T exchange(T, T New) { return New; }
template <typename T> static T increment(T Old, T Limit) {
  return Old >= Limit ? 0 : Old + 1;
}
template <typename T> static T decrement(T Old, T Limit) {
  return Old == 0 || Old > Limit ? Limit : Old - 1;
}
template <typename T> static T compareAndSwap(T Old, T New, T Expected) {
  return Old == Expected ? New : Old;
}
template <typename T, bool Max> static T extremeFloat(T Old, T Data) {
  return extremeNumber<T, Max>(Old, Data, {0xf0});
}

static U32 addHalves(U32 Old, U32 Data) {
  auto Add = [](U16 A, U16 B) {
    return bit_cast<U16>(_Float16(widenHalf(A) + widenHalf(B)));
  };
  return pack16(Add(Old, Data), Add(Old >> 16, Data >> 16));
}

static U32 addBFloats(U32 Old, U32 Data) {
  auto Add = [](U16 A, U16 B) {
    return toBFloat(widenBFloat(A) + widenBFloat(B));
  };
  return pack16(Add(Old, Data), Add(Old >> 16, Data >> 16));
}

namespace {
struct AtomicOptions {
  bool FlushesDenormals;
  /// Only the host thread that runs a workgroup reaches its LDS.
  bool IsInLds;
};
} // namespace

template <typename T, auto Fn>
[[gnu::noinline]] static void updateLanes(Wave &W, const Step &S) {
  using Bits = BitsOfFloat<T>;
  bool Changed = false, IsInLds = S.payload<AtomicOptions>().IsInLds;
  for (unsigned Lane : W.activeLanes()) {
    U64 Address = W.Addresses[Lane];
    if (Address % sizeof(T))
      return W.fail(S, Lane,
                    {Failure::MemoryFault,
                     formatv("misaligned atomic update of {0} bytes at {1:x}",
                             sizeof(T), Address),
                     Address});
    auto Apply = [&](Bits Old) {
      if constexpr (std::is_invocable_v<decltype(Fn), T, T>)
        return bit_cast<Bits>(Fn(bit_cast<T>(Old), W.read<T>(S.Src[0], Lane)));
      else
        return bit_cast<Bits>(Fn(bit_cast<T>(Old), W.read<T>(S.Src[0], Lane),
                                 W.read<T>(S.Src[1], Lane)));
    };
    std::atomic_ref Memory(*toPointer<Bits>(Address));
    Bits Old = Memory.load(std::memory_order_relaxed), New = Apply(Old);
    if (IsInLds)
      Memory.store(New, std::memory_order_relaxed);
    else
      while (!Memory.compare_exchange_weak(Old, New))
        New = Apply(Old);
    Changed |= New != Old;
    W.writeLane(S.Dst, Lane, Old);
  }
  if (!Changed)
    W.notePoll();
}

/// Float atomics round to nearest whatever the mode.
template <typename T, auto Fn, bool IsFloat>
static void update(Wave &W, const Step &S) {
  if constexpr (IsFloat) {
    HostModeScope Scope(W, Wave::DefaultControl |
                               (S.payload<AtomicOptions>().FlushesDenormals
                                    ? _MM_DENORMALS_ZERO_ON | _MM_FLUSH_ZERO_ON
                                    : 0));
    updateLanes<T, Fn>(W, S);
  } else {
    updateLanes<T, Fn>(W, S);
  }
}

static void translateAtomic(Translator &T, Space In, Handler Run,
                            unsigned Bytes, bool TakesTwo) {
  MemoryOperands Memory(T, In, Direction::Update);
  unsigned Dwords = Bytes / 4;
  Location First = T.source(Memory.data()), Second;
  if (TakesTwo)
    Second = In == Space::Lds ? T.source(Memory.data(1)) : First.dword(Dwords);
  // Before gfx11, LDS takes the expected value first.
  if (T.mnemonic().starts_with("ds_cmpst_"))
    std::swap(First, Second);
  bool Flushes = T.Model.Family == Generation::CDNA2 && In != Space::Lds &&
                 T.mnemonic().ends_with("add_f32");

  Memory.locate(Bytes);
  Operand Result = Memory.result().slice(0, Dwords);
  T.emit(Run,
         Memory.returns() ? T.destination(Result) : T.vectorTemporary(Dwords),
         {First, Second})
      .with(AtomicOptions{Flushes, In == Space::Lds});
  Memory.raiseCounters(Result);
}

/// Adds one operation for all address spaces. `Names` are the suffixes of the
/// memory instructions, and `LdsNames` those of the DS instructions, in which
/// `#` marks the place of "_rtn".
template <typename T, auto Fn, bool IsFloat = std::is_floating_point_v<T>>
static void addAtomic(InstructionSet &Set, const std::string &Names,
                      const std::string &LdsNames) {
  auto In = [](Space Where) {
    return [Where](Translator &Tr) {
      translateAtomic(Tr, Where, update<T, Fn, IsFloat>, sizeof(T),
                      !std::is_invocable_v<decltype(Fn), T, T>);
    };
  };
  for (StringRef Name : llvm::split(Names, ' ')) {
    Set.add("global_atomic_" + Name, In(Space::Global));
    Set.add("flat_atomic_" + Name, In(Space::Flat));
    Set.add("buffer_atomic_" + Name, In(Space::Buffer));
  }
  for (StringRef Name : llvm::split(LdsNames, ' '))
    for (StringRef Returning : {"", "_rtn"})
      Set.add("ds_" + Name, Returning, In(Space::Lds));
}

/// In the names, {0} is the width and {1} its old suffix.
template <typename T> static void addForWidth(InstructionSet &Set) {
  using Signed = std::make_signed_t<T>;
  using Float = std::conditional_t<sizeof(T) == 4, float, double>;
  auto N = [](const char *Pattern) {
    return formatv(false, Pattern, BitsOf<T>, sizeof(T) == 8 ? "_x2" : "")
        .str();
  };
  addAtomic<T, exchange<T>>(Set, N("swap_b{0} swap{1}"),
                            N("storexchg#_b{0} wrxchg#_b{0}"));
  addAtomic<T, compareAndSwap<T>>(Set, N("cmpswap_b{0} cmpswap{1}"),
                                  N("cmpstore#_b{0} cmpst#_b{0}"));
  addAtomic<T, add<T>>(Set, N("add_u{0} add{1}"), N("add#_u{0}"));
  addAtomic<T, subtract<T>>(Set, N("sub_u{0} sub{1}"), N("sub#_u{0}"));
  addAtomic<T, [](T Old, T Data) { return Data - Old; }>(Set, "",
                                                         N("rsub#_u{0}"));
  addAtomic<T, increment<T>>(Set, N("inc_u{0} inc{1}"), N("inc#_u{0}"));
  addAtomic<T, decrement<T>>(Set, N("dec_u{0} dec{1}"), N("dec#_u{0}"));
  addAtomic<T, smaller<T>>(Set, N("min_u{0} umin{1}"), N("min#_u{0}"));
  addAtomic<T, larger<T>>(Set, N("max_u{0} umax{1}"), N("max#_u{0}"));
  addAtomic<Signed, smaller<Signed>>(Set, N("min_i{0} smin{1}"),
                                     N("min#_i{0}"));
  addAtomic<Signed, larger<Signed>>(Set, N("max_i{0} smax{1}"), N("max#_i{0}"));
  addAtomic<T, bitAnd<T>>(Set, N("and_b{0} and{1}"), N("and#_b{0}"));
  addAtomic<T, bitOr<T>>(Set, N("or_b{0} or{1}"), N("or#_b{0}"));
  addAtomic<T, bitXor<T>>(Set, N("xor_b{0} xor{1}"), N("xor#_b{0}"));
  addAtomic<T, [](T Old, T Clear, T Data) { return (Old & ~Clear) | Data; }>(
      Set, "", N("mskor#_b{0}"));
  addAtomic<Float, addFloat<Float>>(Set, N("add_f{0}"), N("add#_f{0}"));
  addAtomic<Float, extremeFloat<Float, false>>(
      Set, N("min_num_f{0} min_f{0} fmin{1}"), N("min_num#_f{0} min#_f{0}"));
  addAtomic<Float, extremeFloat<Float, true>>(
      Set, N("max_num_f{0} max_f{0} fmax{1}"), N("max_num#_f{0} max#_f{0}"));
  addAtomic<Float, compareAndSwap<Float>>(Set, N("cmpswap_f{0} fcmpswap{1}"),
                                          N("cmpstore#_f{0} cmpst#_f{0}"));
}

void addAtomics(InstructionSet &Set) {
  addForWidth<U32>(Set);
  addForWidth<U64>(Set);
  addAtomic<U32, subtractSaturated<U32>>(Set, "sub_clamp_u32 csub_u32 csub",
                                         "sub_clamp#_u32");
  addAtomic<U32, [](U32 Old, U32 Data) {
    return Old >= Data ? Old - Data : Old;
  }>(Set, "cond_sub_u32", "cond_sub#_u32");
  addAtomic<U32, addHalves, true>(Set, "pk_add_f16", "pk_add#_f16");
  addAtomic<U32, addBFloats, true>(Set, "pk_add_bf16", "pk_add#_bf16");
}

} // namespace warpwave::sim
