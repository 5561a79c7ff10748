//===- Control.cpp - Branches, waits and wave state -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Arithmetic.h"
#include "Instructions/InstructionSet.h"
#include "Machine/Workgroup.h"

namespace warpwave::sim {

static Meaning endingBlock(Handler Run) {
  return [Run](Translator &T) {
    T.emit(Run);
    T.endsBlock();
  };
}

//===----------------------------------------------------------------------===//
// Branches
//===----------------------------------------------------------------------===//

static U64 branchTarget(Translator &T) {
  return T.nextAddress() + 4 * I16(T.immediate16());
}

static void jump(Wave &W, const Step &S) { W.Pc = S.payload<U64>(); }
static void jumpToRegister(Wave &W, const Step &S) {
  W.Pc = W.read<U64>(S.Src[0]);
}
static void callRegister(Wave &W, const Step &S) {
  W.writeScalar(S.Dst, std::exchange(W.Pc, W.read<U64>(S.Src[0])));
}
static void writeAddress(Wave &W, const Step &S) {
  W.writeScalar(S.Dst, S.payload<U64>());
}

template <unsigned Register, bool IfSet>
static void jumpIf(Wave &W, const Step &S) {
  constexpr Location Tested = Location::scalar(Register);
  if (bool(Register == slots::Scc ? W.read(Tested) : W.readMask(Tested)) ==
      IfSet)
    jump(W, S);
}

static Meaning branch(Handler Run) {
  return [Run](Translator &T) {
    T.emit(Run).with(branchTarget(T));
    T.endsBlock();
  };
}

static void addBranches(InstructionSet &Set) {
  Set.add("s_branch", branch(jump));
  Set.add("s_cbranch_scc0", branch(jumpIf<slots::Scc, false>));
  Set.add("s_cbranch_scc1", branch(jumpIf<slots::Scc, true>));
  Set.add("s_cbranch_vccz", branch(jumpIf<slots::Vcc, false>));
  Set.add("s_cbranch_vccnz", branch(jumpIf<slots::Vcc, true>));
  Set.add("s_cbranch_execz", branch(jumpIf<slots::Exec, false>));
  Set.add("s_cbranch_execnz", branch(jumpIf<slots::Exec, true>));
  Set.add("s_getpc_b64", [](Translator &T) {
    T.emit(writeAddress, T.destination(0)).with(T.nextAddress());
  });
  Set.add("s_setpc_b64", [](Translator &T) {
    T.emit(jumpToRegister, {}, T.source(0, Type::B64));
    T.endsBlock();
  });
  Set.add("s_swappc_b64", [](Translator &T) {
    T.emit(callRegister, T.destination(0), T.source(1, Type::B64));
    T.endsBlock();
  });
  Set.add("s_call_b64", [](Translator &T) {
    T.emit(writeAddress, T.destination(0)).with(T.nextAddress());
    branch(jump)(T);
  });
  Set.add("s_endpgm",
          endingBlock([](Wave &W, const Step &) { W.Ended = true; }));
  Set.add("s_trap", [](Translator &T) {
    // With no debugger attached, the handler returns from a breakpoint.
    constexpr unsigned Breakpoint = 3;
    if (T.immediate16() != Breakpoint)
      endingBlock([](Wave &W, const Step &S) {
        W.fail(S, {Failure::Trap, "the kernel trapped"});
      })(T);
  });
}

//===----------------------------------------------------------------------===//
// Waits
//===----------------------------------------------------------------------===//

static void waitForScalarUnit(Translator &T, unsigned Level) {
  T.waitsFor(MessageCounter, Level);
  T.waitsFor(ScalarCounter, Level);
}

static void waitForSharedCounter(Translator &T, unsigned Level) {
  T.waitsFor(LdsCounter, Level);
  waitForScalarUnit(T, Level);
}

static void addCounterWaits(InstructionSet &Set) {
  Set.add("s_waitcnt", [](Translator &T) {
    T.has("expcnt");
    T.waitsFor(LoadCounter, T.number("vmcnt", CounterEffects::NoWait));
    waitForSharedCounter(T, T.number("lgkmcnt", CounterEffects::NoWait));
  });
  Set.add("s_waitcnt_lgkmcnt",
          [](Translator &T) { waitForSharedCounter(T, T.immediate16()); });
  auto WaitFor = [](Counter C) {
    return [C](Translator &T) { T.waitsFor(C, T.immediate16()); };
  };
  Set.add("s_wait_loadcnt s_waitcnt_vmcnt", WaitFor(LoadCounter));

  Set.add("s_wait_dscnt", WaitFor(LdsCounter));
  Set.add("s_wait_kmcnt",
          [](Translator &T) { waitForScalarUnit(T, T.immediate16()); });
  Set.add("s_wait_storecnt_dscnt",
          [](Translator &T) { T.waitsFor(LdsCounter, T.immediate16() & 63); });
  Set.add("s_wait_loadcnt_dscnt", [](Translator &T) {
    T.waitsFor(LoadCounter, T.immediate16() >> 8 & 63);
    T.waitsFor(LdsCounter, T.immediate16() & 63);
  });
  Set.add("s_wait_idle", [](Translator &T) {
    T.waitsFor(LoadCounter, 0);
    waitForSharedCounter(T, 0);
  });
}

static void arrive(Wave &W, const Step &) { W.Group->arriveAtBarrier(W); }
static void awaitBarrier(Wave &W, const Step &) { W.Group->waitAtBarrier(W); }

static void requireWorkgroupBarrier(Translator &T) {
  if (U16(T.operand(0).Value) != UINT16_MAX)
    T.unsupported("for any barrier but the workgroup's");
}

static void resetGlobalBarrier(Wave &W, const Step &) {
  auto &Barrier = W.Group->launch().Gpu->GlobalBarrier;
  std::lock_guard Lock(Barrier.Mutex);
  Barrier.Arrived = 0;
}

/// The first active lane has the number of waves that take part, less one.
static void meetAtGlobalBarrier(Wave &W, const Step &S) {
  auto &Barrier = W.Group->launch().Gpu->GlobalBarrier;
  std::lock_guard Lock(Barrier.Mutex);
  if (Barrier.Arrived++ < W.read(S.Src[0], W.firstActiveLane()))
    return W.await(Barrier.Phase, Barrier.Phase);
  Barrier.Arrived = 0;
  ++Barrier.Phase;
}

static void addBarriers(InstructionSet &Set) {
  Set.add("s_barrier", [](Translator &T) {
    T.emit(arrive);
    endingBlock(awaitBarrier)(T);
  });
  Set.add("s_barrier_signal", [](Translator &T) {
    requireWorkgroupBarrier(T);
    T.emit(arrive);
  });
  Set.add("s_barrier_wait", [](Translator &T) {
    requireWorkgroupBarrier(T);
    endingBlock(awaitBarrier)(T);
  });
  Set.add("ds_gws_init", [](Translator &T) {
    T.has("gds");
    T.emit(resetGlobalBarrier);
  });
  Set.add("ds_gws_barrier", [](Translator &T) {
    T.has("gds");
    T.emit(meetAtGlobalBarrier, {}, T.source(0));
    T.endsBlock();
  });
  Set.add("s_sleep s_sleep_var", endingBlock([](Wave &W, const Step &) {
            W.Slept = true;
            W.Budget = 0;
          }));
}

//===----------------------------------------------------------------------===//
// Hardware registers, clocks and messages
//===----------------------------------------------------------------------===//

namespace {
enum HardwareRegister : U8 {
  Mode = 1,
  HwId = 4,
  MemBases = 15,
  FlatScratchLow = 20,
  FlatScratchHigh = 21,
  HwId1 = 23,
  HwId2 = 24,
  ShaderCycles = 29,
  ShaderCyclesHigh = 30
};
/// gfx942 reuses the number.
constexpr U8 XccId = FlatScratchLow;

struct Field {
  U8 Register, Offset, Width;
};
} // namespace

static Field decodeField(Translator &T) {
  T.has("hwreg");
  U16 Bits = T.immediate16();
  return {U8(Bits & 63), U8(Bits >> 6 & 31), U8((Bits >> 11) + 1)};
}

static U32 hardwareRegister(Wave &W, U8 Register) {
  // Workgroups take the compute units in turn. RDNA numbers pairs of them.
  U32 Unit = W.Group->index() % Chip::ComputeUnits;
  switch (Register) {
  case Mode:
    return W.mode().Bits;
  case HwId:
    return Unit << 8 | W.IndexInGroup % 4 << 4 | W.IndexInGroup / 4;
  case HwId1:
    return Unit / 2 << 10 | W.IndexInGroup % 4 << 8 | W.IndexInGroup / 4;
  case MemBases:
    return SharedAperture | PrivateAperture >> 16;
  case ShaderCycles:
    return nanoseconds() &
           (W.Group->launch().Gpu->Model.isRdna4() ? UINT32_MAX : 0xfffff);
  case ShaderCyclesHigh:
    return nanoseconds() >> 32;
  default:
    return 0;
  }
}

static void getField(Wave &W, const Step &S) {
  auto F = S.payload<Field>();
  W.writeScalar(
      S.Dst, extractField(hardwareRegister(W, F.Register), F.Offset, F.Width));
}

static void setModeField(Wave &W, const Step &S) {
  auto F = S.payload<Field>();
  U32 Mask = llvm::maskTrailingOnes<U32>(F.Width) << F.Offset;
  W.setMode((W.mode().Bits & ~Mask) | (W.read(S.Src[0]) << F.Offset & Mask));
  _mm_setcsr(W.SingleControl);
}

/// The shader clock runs at 1 GHz, and the real-time clock at 100 MHz.
template <typename T, unsigned Period>
static void readClock(Wave &W, const Step &S) {
  W.writeScalar(S.Dst, T(nanoseconds() / Period));
}

static Meaning clock(Handler Run, Counter Raised = ScalarCounter) {
  return [=](Translator &T) {
    T.emit(Run, T.destination(0));
    T.raises(only(Raised), T.operand(0));
  };
}

static Meaning realTimeMessage(Handler Run) {
  return [Run](Translator &T) {
    if (T.modifier("sendmsg") != "MSG_RTN_GET_REALTIME")
      T.unsupported("with this message");
    clock(Run, MessageCounter)(T);
  };
}

static void interrupt(Wave &W, const Step &) {
  W.Group->launch().Gpu->Interrupt(W.read(Location::scalar(slots::M0)));
}

static void addWaveState(InstructionSet &Set) {
  Set.add("s_getreg_b32", [](Translator &T) {
    Field F = decodeField(T);
    if (!llvm::is_contained<U8>({Mode, HwId, MemBases, XccId, HwId1, HwId2,
                                 ShaderCycles, ShaderCyclesHigh},
                                F.Register))
      T.unsupported("for this register");
    T.emit(getField, T.destination(0)).with(F);
  });
  Set.add("s_setreg_b32 s_setreg_imm32_b32", [](Translator &T) {
    Field F = decodeField(T);
    if (F.Register == Mode)
      T.emit(setModeField, {}, T.source(0)).with(F);
    else if (F.Register != FlatScratchLow && F.Register != FlatScratchHigh)
      T.unsupported("for this register");
  });
  Set.add("s_round_mode", [](Translator &T) {
    T.emit(setModeField, {}, T.source(0)).with(Field{Mode, 0, 4});
  });
  Set.add("s_denorm_mode", [](Translator &T) {
    T.emit(setModeField, {}, T.source(0)).with(Field{Mode, 4, 4});
  });

  Set.add("s_memtime", clock(readClock<U64, 1>));
  Set.add("s_memrealtime", clock(readClock<U64, 10>));
  Set.add("s_sendmsg_rtn_b32", realTimeMessage(readClock<U32, 10>));
  Set.add("s_sendmsg_rtn_b64", realTimeMessage(readClock<U64, 10>));
  Set.add("s_sendmsg", [](Translator &T) {
    std::optional<StringRef> Message = T.modifier("sendmsg");
    if (Message == "MSG_INTERRUPT")
      T.emit(interrupt);
    else if (Message != "MSG_DEALLOC_VGPRS")
      T.unsupported("with this message");
  });
}

void addControl(InstructionSet &Set) {
  addBranches(Set);
  addCounterWaits(Set);
  addBarriers(Set);
  addWaveState(Set);
  // These affect only timing, or wait for what the simulator completes at once.
  Set.add("s_nop v_nop ds_nop s_clause s_delay_alu s_wait_alu s_waitcnt_depctr "
          "s_waitcnt_vscnt s_wait_storecnt "
          "s_waitcnt_expcnt s_wait_expcnt s_wait_bvhcnt s_wait_samplecnt "
          "s_setprio s_wakeup "
          "s_version s_inst_prefetch "
          "s_set_inst_prefetch_distance s_prefetch_data s_prefetch_data_pc_rel "
          "s_prefetch_inst s_prefetch_inst_pc_rel "
          "s_buffer_prefetch_data s_icache_inv s_dcache_inv s_dcache_inv_vol "
          "s_dcache_wb s_dcache_wb_vol s_gl1_inv "
          "s_incperflevel s_decperflevel s_ttracedata s_ttracedata_imm "
          "v_pipeflush v_clrexcp",
          [](Translator &T) { T.ignoreModifiers(); });
}

} // namespace warpwave::sim
