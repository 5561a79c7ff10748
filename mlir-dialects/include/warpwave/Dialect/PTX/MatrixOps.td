//===- MatrixOps.td - Warp-level matrix instructions -------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/PTXBase.td"
include "warpwave/Dialect/PTX/MatrixEnums.td"

class PTX_MatrixOp<string name, string brief, string anchor,
                   list<Trait> traits = []> : PTX_Op<name, brief, traits> {
  let section = "warp-level-matrix-instructions-" # anchor;
}

//===----------------------------------------------------------------------===//
// 8x8 matrices of 16-bit elements
//===----------------------------------------------------------------------===//

def PTX_LdMatrixOp : PTX_MatrixOp<"ldmatrix", "Loads 8x8 matrices", "ldmatrix",
                                  [Collective, MemoryEffects<[MemRead]>]> {
  let arguments = (ins In:$row, Mod<MatrixCount>:$num, Flag:$trans,
                       OptMod<StateSpace>:$space);
  let results = (outs Out:$d);
  let forms = ["ldmatrix@75.sync.aligned.m8n8.num{.trans}{.space=shared}.b16"
               " {d:b32*num}, [row]"];
  let emulation = "each lane fetches a row's address and loads its own part";
}

def PTX_StMatrixOp : PTX_MatrixOp<"stmatrix", "Stores 8x8 matrices", "stmatrix"> {
  let arguments = (ins In:$row, In:$a, Mod<MatrixCount>:$num, Flag:$trans,
                       OptMod<StateSpace>:$space);
  let forms = ["stmatrix@90.sync.aligned.m8n8.num{.trans}{.space=shared}.b16"
               " [row], {a:b32*num}"];
  let emulation = "each lane fetches a row's address and stores its own part";
}

def PTX_MovMatrixOp : PTX_MatrixOp<"movmatrix", "Transposes an 8x8 matrix", "movmatrix"> {
  let arguments = (ins In:$a);
  let results = (outs Out:$d);
  let forms = ["movmatrix@75.sync.aligned.m8n8.trans.b16 d:b32, a:b32"];
  let emulation = "with two shuffles";
}

//===----------------------------------------------------------------------===//
// The parts that the forms of a product are made of
//===----------------------------------------------------------------------===//

// Element types of one width, and the type of the registers that hold them.
class Elements<string names, int width, string registerType = "b32"> {
  string words = names;
  int size = width;
  string register = registerType;
}
defvar f16s = Elements<"f16", 16, "f16x2">;
defvar bf16s = Elements<"bf16", 16, "bf16x2">;
defvar tf32s = Elements<"tf32", 32>;
defvar f32s = Elements<"f32", 32, "f32">;
defvar f64s = Elements<"f64", 64, "f64">;
defvar fp8s = Elements<"e4m3|e5m2", 8>;
defvar s32s = Elements<"s32", 32>;
defvar int8s = Elements<"u8|s8", 8>;
defvar int4s = Elements<"u4|s4", 4>;
defvar b1s = Elements<"b1", 1>;

// A warp's `count` elements as an operand.
class Fragment<string name, Elements type, int count> {
  int registers = !div(!mul(count, !if(!gt(type.size, 32), 32, type.size)), 1024);
  string text = "{" # name # ":" # type.register # "*" # registers # "}";
}

// D = A * B + C in one shape and with one kind of types.
class Product<int M, int N, int K, Elements AB, Elements C, int sm,
              Elements D = C> {
  int m = M;
  int n = N;
  int k = K;
  Elements ab = AB;
  Elements c = C;
  Elements d = D;

  string shape = ".shape=m" # M # "n" # N # "k" # K # "@" # sm;
  string types = ".d_type=" # D.words # ".a_type=" # AB.words # ".b_type=" #
                 AB.words # ".c_type=" # C.words;
  string options = !cond(!eq(AB.size, 1): ".bit_op=xor|and@80.popc",
                         !eq(C.words, "s32"): "{.satfinite}",
                         !eq(AB.size, 64): "{.rnd=rn|rz|rm|rp}",
                         true: "");
}

class ProductOperands<Product p, int aCount, int bCount, int cCount> {
  string text = " " # !interleave([Fragment<"d", p.d, cCount>.text,
                                   Fragment<"a", p.ab, aCount>.text,
                                   Fragment<"b", p.ab, bCount>.text,
                                   Fragment<"c", p.c, cCount>.text], ", ");
}

defvar productArguments = (ins
  In:$a, In:$b, In:$c, Mod<MatrixShape>:$shape, Mod<MatrixOrder>:$a_order,
  Mod<MatrixOrder>:$b_order, Mod<ScalarType>:$d_type,
  OptMod<ScalarType>:$a_type, OptMod<ScalarType>:$b_type,
  Mod<ScalarType>:$c_type, Flag:$satfinite, OptMod<Rounding>:$rnd,
  OptMod<BoolOp>:$bit_op);

//===----------------------------------------------------------------------===//
// mma
//===----------------------------------------------------------------------===//

defvar denseProducts = [
  Product<16, 8, 8, f16s, f16s, 75>, Product<16, 8, 8, f16s, f32s, 75>,
  Product<16, 8, 16, f16s, f16s, 80>, Product<16, 8, 16, f16s, f32s, 80>,
  Product<16, 8, 8, bf16s, f32s, 80>, Product<16, 8, 16, bf16s, f32s, 80>,
  Product<16, 8, 4, tf32s, f32s, 80>, Product<16, 8, 8, tf32s, f32s, 80>,
  Product<16, 8, 16, fp8s, f16s, 89>, Product<16, 8, 16, fp8s, f32s, 89>,
  Product<16, 8, 32, fp8s, f16s, 89>, Product<16, 8, 32, fp8s, f32s, 89>,
  Product<8, 8, 4, f64s, f64s, 80>, Product<16, 8, 4, f64s, f64s, 90>,
  Product<16, 8, 8, f64s, f64s, 90>, Product<16, 8, 16, f64s, f64s, 90>,
  Product<8, 8, 16, int8s, s32s, 75>, Product<16, 8, 16, int8s, s32s, 80>,
  Product<16, 8, 32, int8s, s32s, 80>,
  Product<8, 8, 32, int4s, s32s, 75>, Product<16, 8, 32, int4s, s32s, 80>,
  Product<16, 8, 64, int4s, s32s, 80>,
  Product<8, 8, 128, b1s, s32s, 75>, Product<16, 8, 128, b1s, s32s, 80>,
  Product<16, 8, 256, b1s, s32s, 80>];

// With these, a warp computes four products at once.
defvar quadProducts = [
  Product<8, 8, 4, f16s, f16s, 70>, Product<8, 8, 4, f16s, f16s, 70, f32s>,
  Product<8, 8, 4, f16s, f32s, 70>];

def PTX_MmaOp : PTX_MatrixOp<"mma", "Multiplies matrices and adds a third", "mma",
                             [Collective, RegistersOnly]> {
  let arguments = productArguments;
  let results = (outs Out:$d);
  let forms = !listconcat(
    !foreach(p, denseProducts,
      "mma.sync.aligned" # p.shape # ".a_order=row.b_order=col" # p.types #
      p.options #
      ProductOperands<p, !mul(p.m, p.k), !mul(p.n, p.k), !mul(p.m, p.n)>.text),
    !foreach(p, quadProducts,
      "mma.sync.aligned" # p.shape # ".a_order.b_order" # p.types #
      ProductOperands<p, 128, 128, 256>.text));
}

defvar sparseProducts = [
  Product<16, 8, 16, f16s, f16s, 80>, Product<16, 8, 16, f16s, f32s, 80>,
  Product<16, 8, 32, f16s, f16s, 80>, Product<16, 8, 32, f16s, f32s, 80>,
  Product<16, 8, 16, bf16s, f32s, 80>, Product<16, 8, 32, bf16s, f32s, 80>,
  Product<16, 8, 8, tf32s, f32s, 80>, Product<16, 8, 16, tf32s, f32s, 80>,
  Product<16, 8, 64, fp8s, f32s, 89>,
  Product<16, 8, 32, int8s, s32s, 80>, Product<16, 8, 64, int8s, s32s, 80>,
  Product<16, 8, 64, int4s, s32s, 80>, Product<16, 8, 128, int4s, s32s, 80>];

def PTX_SparseMmaOp : PTX_MatrixOp<"mma.sp", "An `mma` whose A is half zeros",
                           "sparse-mma"> {
  let arguments = !con(productArguments, (ins In:$metadata, In:$selector));
  let results = (outs Out:$d);
  let forms = !foreach(p, sparseProducts,
    "mma.sp|sp::ordered_metadata.sync.aligned" # p.shape #
    ".a_order=row.b_order=col" # p.types # p.options #
    ProductOperands<p, !mul(8, p.k), !mul(8, p.k), 128>.text #
    ", metadata:b32, #selector:u32");
  let emulation = "A is filled with its zeros for a dense product";
}

//===----------------------------------------------------------------------===//
// wmma
//===----------------------------------------------------------------------===//

class InEachShape<Elements ab, Elements c, int sm, Elements d = c> {
  list<Product> products = [Product<16, 16, 16, ab, c, sm, d>,
                            Product<8, 32, 16, ab, c, sm, d>,
                            Product<32, 8, 16, ab, c, sm, d>];
}

// One product for each kind of A and B, and one for each kind of accumulator.
defvar narrowProducts = [Product<8, 8, 32, int4s, s32s, 75>,
                         Product<8, 8, 128, b1s, s32s, 75>];
defvar wideProducts = [Product<16, 16, 8, tf32s, f32s, 80>,
                       Product<8, 8, 4, f64s, f64s, 80>];
defvar commonProducts = !listconcat(InEachShape<f16s, f32s, 70>.products,
                                    InEachShape<int8s, s32s, 72>.products,
                                    narrowProducts, wideProducts);
defvar byMultiplicand =
    !listconcat(commonProducts, InEachShape<bf16s, f32s, 80>.products);
defvar byAccumulator =
    !listconcat(commonProducts, InEachShape<f16s, f16s, 70>.products);
defvar mixedProducts = !listconcat(InEachShape<f16s, f16s, 70>.products,
                                   InEachShape<f16s, f16s, 70, f32s>.products,
                                   InEachShape<f16s, f32s, 70, f16s>.products);

// An f16 multiplicand has eight registers whatever its shape.
class Multiplicand<Product p, int rows> {
  int count = !if(!eq(p.ab.words, "f16"), 512, !mul(rows, p.k));
}

class WmmaAccess<string opcode, Product p, Elements type, string order = ""> {
  string text = "wmma." # opcode # ".sync.aligned.order" #
                !if(!lt(type.size, 8), order, "") # p.shape #
                "{.space=global|shared}.ty=" # type.words;
}

class WmmaLoad<string role, Product p, Elements type, int count,
               string order = ""> {
  string text = WmmaAccess<"load.role=" # role, p, type, order>.text # " " #
                Fragment<"d", type, count>.text # ", [address], ?stride:u32";
}

defvar accessArguments = (ins
  OptIn:$stride, Mod<MatrixOrder>:$order, Mod<MatrixShape>:$shape,
  OptMod<StateSpace>:$space, Mod<ScalarType>:$ty);

def PTX_WmmaLoadOp : PTX_MatrixOp<"wmma.load", "Loads a fragment for `wmma.mma`",
                          "wmma-ld"> {
  let arguments = !con((ins In:$address, Mod<MatrixRole>:$role),
                       accessArguments);
  let results = (outs Out:$d);
  let forms = !listconcat(
    !foreach(p, byMultiplicand,
      WmmaLoad<"a", p, p.ab, Multiplicand<p, p.m>.count, "=row">.text),
    !foreach(p, byMultiplicand,
      WmmaLoad<"b", p, p.ab, Multiplicand<p, p.n>.count, "=col">.text),
    !foreach(p, byAccumulator, WmmaLoad<"c", p, p.c, !mul(p.m, p.n)>.text));
  let details = [{Which lane holds which element is unspecified, and suits the
chip's matrix unit.}];
}

def PTX_WmmaStoreOp : PTX_MatrixOp<"wmma.store", "Stores a result of `wmma.mma`",
                           "wmma-st"> {
  let arguments = !con((ins In:$address, In:$d), accessArguments);
  let forms = !foreach(p, byAccumulator,
    WmmaAccess<"store.d", p, p.c>.text # " [address], " #
    Fragment<"d", p.c, !mul(p.m, p.n)>.text # ", ?stride:u32");
}

def PTX_WmmaMmaOp : PTX_MatrixOp<"wmma.mma", "Multiplies fragments and adds a third",
                         "wmma-mma"> {
  let arguments = productArguments;
  let results = (outs Out:$d);
  let forms = !foreach(p, !listconcat(byMultiplicand, mixedProducts),
    "wmma.mma.sync.aligned" #
    !if(!lt(p.ab.size, 8), ".a_order=row.b_order=col", ".a_order.b_order") #
    p.shape #
    !if(!eq(p.ab.words, "f16"),
        ".d_type=" # p.d.words # ".c_type=" # p.c.words, p.types) #
    p.options #
    ProductOperands<p, Multiplicand<p, p.m>.count, Multiplicand<p, p.n>.count,
                    !mul(p.m, p.n)>.text);
}
