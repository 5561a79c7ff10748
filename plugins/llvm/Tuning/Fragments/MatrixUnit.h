//===- MatrixUnit.h - Products of 16x16 tiles -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A tile is the work of two mma instructions with the same A. The fourth bit of
// n tells them apart, and the registers of the second follow those of the
// first. An instruction without a partner leaves half of its tile unused.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_MATRIXUNIT_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_MATRIXUNIT_H

#include "Tuning/Fragments/Words.h"
#include "warpwave/Conversion/MatrixLayout.h"
#include "warpwave/Target/Target.h"

namespace warpwave {

enum class Role { A, B, Sums };

/// Where PTX has the words of an operand, and where the chip wants them.
struct OperandLayouts {
  mlir::ptx::Layout Given, Native;
};

/// How a chip runs one kind of mma on a tile.
class MatrixUnit {
public:
  /// Nothing unless `V` stands for an mma that the chip has a unit for.
  static std::optional<MatrixUnit> get(const llvm::Value *V,
                                       const Target &Chip);

  /// Makes it run tiles of two products, and not of one.
  void pair() { IsPaired = true; }

  /// `PrefersRows` asks for neighbours along k in a lane, which suits ldmatrix.
  OperandLayouts getLayouts(Role Of, bool PrefersRows) const;

  /// A * B + Sums, all in their native layouts.
  Values multiply(llvm::IRBuilderBase &Builder, llvm::ArrayRef<llvm::Value *> A,
                  llvm::ArrayRef<llvm::Value *> B,
                  llvm::ArrayRef<llvm::Value *> Sums) const;

private:
  enum class Element { F16, BF16, S8, U8 };

  explicit MatrixUnit(const Target &Chip) : Chip(&Chip) {}

  bool isInteger() const { return OfA >= Element::S8; }
  OperandLayouts getSumLayouts() const;
  std::pair<llvm::Intrinsic::ID, llvm::Type *>
  getInstruction(llvm::LLVMContext &Context) const;
  llvm::Value *multiplyForWarp(llvm::IRBuilderBase &Builder,
                               llvm::ArrayRef<llvm::Value *> A,
                               llvm::ArrayRef<llvm::Value *> B,
                               llvm::Value *Sums) const;

  const Target *Chip;
  Element OfA, OfB;
  bool HasHalfSums;
  /// Whether a row of A is eight words long, and not four.
  bool IsDeep;
  bool IsPaired = false;
};

/// Moves i32s between the lanes of a whole wave.
class WaveConverter : public mlir::ptx::LayoutConverter<llvm::Value *> {
public:
  WaveConverter(llvm::IRBuilderBase &Builder, const Target &Chip)
      : Builder(Builder), Chip(Chip) {}

  llvm::Value *select(unsigned LaneBit, llvm::Value *IfSet,
                      llvm::Value *IfClear) override;
  llvm::Value *move(llvm::Value *V, mlir::ptx::LaneFunction GetSource,
                    llvm::function_ref<bool(unsigned)> IsWanted) override;

  llvm::Value *evaluate(mlir::ptx::LaneFunction Function);
  llvm::Value *readLane(llvm::Value *V, llvm::Value *Source);

private:
  llvm::Value *getLane();

  llvm::IRBuilderBase &Builder;
  const Target &Chip;
  llvm::Value *Lane = nullptr;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_MATRIXUNIT_H
