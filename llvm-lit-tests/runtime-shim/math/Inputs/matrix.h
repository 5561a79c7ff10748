// Matrices on the host, as the reference for factorisations.
#pragma once

#include "dense.h"

struct Matrix {
  int rows, columns;
  std::vector<Number> values = std::vector<Number>(rows * columns);

  Number &operator()(int i, int j) { return values[i + j * rows]; }
  Number operator()(int i, int j) const { return values[i + j * rows]; }
};

template <class Function>
Matrix tabulate(int rows, int columns, Function element) {
  Matrix result{rows, columns};
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < columns; j++)
      result(i, j) = element(i, j);
  return result;
}

inline Matrix operator*(const Matrix &a, const Matrix &b) {
  CHECK(a.columns != b.rows);
  return tabulate(a.rows, b.columns, [&](int i, int j) {
    Number sum;
    for (int k = 0; k < a.columns; k++)
      sum += a(i, k) * b(k, j);
    return sum;
  });
}

inline Matrix identity(int n) {
  return tabulate(n, n, [](int i, int j) { return double(i == j); });
}

inline Matrix adjoint(const Matrix &a) {
  return tabulate(a.columns, a.rows,
                  [&](int i, int j) { return conj(a(j, i)); });
}

inline Matrix upperPart(const Matrix &a) {
  return tabulate(a.rows, a.columns,
                  [&](int i, int j) { return i <= j ? a(i, j) : 0; });
}

inline Matrix lowerPart(const Matrix &a) {
  return adjoint(upperPart(adjoint(a)));
}

template <class R>
Matrix diagonal(const Buffer<R> &values, int n, int first = 0) {
  std::vector<R> all = values.read();
  return tabulate(n, n,
                  [&](int i, int j) { return i == j ? all[first + i] : 0; });
}

// A general matrix in which no two pivots tie.
template <class T> Matrix general(int rows, int columns, u64 seed) {
  std::vector<int> parts = pattern<int>(2 * rows * columns, seed, -512, 512);
  return tabulate(rows, columns, [&](int i, int j) {
    int at = 2 * (i + j * rows);
    return Number(parts[at], isComplex<T> ? parts[at + 1] : 0) / 256.0;
  });
}

// Hermitian, with positive eigenvalues.
template <class T> Matrix definite(int n, u64 seed) {
  Matrix root = general<T>(n, n, seed), result = root * adjoint(root);
  for (int i = 0; i < n; i++)
    result(i, i) += 2;
  return result;
}

// Matrices of one shape on the device, with a gap after each column.
template <class T> struct Device : Buffer<T> {
  int rows, columns, ld = rows + 1, stride = ld * columns;

  explicit Device(const std::vector<Matrix> &all)
      : Buffer<T>(pack(all)), rows(all[0].rows), columns(all[0].columns) {}
  explicit Device(const Matrix &one) : Device(std::vector{one}) {}
  Device(int rows, int columns, int count = 1)
      : Device(std::vector(count, Matrix{rows, columns})) {}

  Matrix get(int index = 0) const { return corner(rows, columns, index); }
  Matrix corner(int height, int width, int index = 0) const {
    std::vector<T> all = this->read();
    return tabulate(height, width, [&](int i, int j) {
      return widen(all[index * stride + i + j * ld]);
    });
  }

  static std::vector<T> pack(const std::vector<Matrix> &all) {
    std::vector<T> packed;
    for (const Matrix &each : all)
      for (int j = 0; j < each.columns; j++)
        for (int i = 0; i <= each.rows; i++)
          packed.push_back(narrow<T>(i < each.rows ? each(i, j) : 99));
    return packed;
  }
};

// Reports whether two matrices agree, to T's precision.
template <class T>
void expect(const char *label, const Matrix &a, const Matrix &b) {
  bool close = a.rows == b.rows && a.columns == b.columns;
  for (size_t i = 0; close && i < a.values.size(); i++)
    close = abs(a.values[i] - b.values[i]) < (isDouble<T> ? 1e-10 : 1e-3);
  report.add(label, close ? "ok" : "WRONG");
}

template <class Int>
void reportNumbers(const char *label, const Buffer<Int> &values) {
  std::string text;
  for (Int value : values.read())
    text += (text.empty() ? "" : ",") + std::to_string(value);
  report.add(label, text);
}
