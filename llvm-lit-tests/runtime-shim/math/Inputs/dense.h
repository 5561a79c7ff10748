// What the tests of cuBLAS and cuSOLVER share.
#pragma once

#include "support.h"

#include <complex>
#include <cublas_v2.h>
#include <string>
#include <tuple>
#include <utility>

using Number = std::complex<double>;

template <class T>
constexpr bool isComplex =
    std::is_same_v<T, cuComplex> || std::is_same_v<T, cuDoubleComplex>;
template <class T>
constexpr bool isDouble =
    std::is_same_v<T, double> || std::is_same_v<T, cuDoubleComplex>;
template <class T> using Real = std::conditional_t<isDouble<T>, double, float>;

// Of one thing for each precision, the one for T.
template <class T, class... Four> auto pick(Four... choices) {
  return std::get<2 * isComplex<T> + isDouble<T>>(std::make_tuple(choices...));
}

template <class T> T narrow(Number value) {
  if constexpr (isComplex<T>)
    return {Real<T>(value.real()), Real<T>(value.imag())};
  else
    return T(float(value.real()));
}
template <> inline double narrow<double>(Number value) { return value.real(); }

template <class T> Number widen(T value) {
  if constexpr (isComplex<T>)
    return {value.x, value.y};
  else if constexpr (std::is_arithmetic_v<T>)
    return double(value);
  else
    return double(float(value));
}

// Powers of two on the axes, so that sums, products and quotients are exact.
template <class T> std::vector<T> numbers(size_t count, u64 seed) {
  std::vector<T> result;
  for (int bits : pattern<int>(count, seed, 0, 7)) {
    double size = (bits & 1 ? 2 : 1) * (bits & 2 ? -1 : 1);
    result.push_back(
        narrow<T>(isComplex<T> && bits & 4 ? Number(0, size) : size));
  }
  return result;
}

// A hash of values that are rounded to 1/256.
template <class T> std::string digest(const std::vector<T> &values) {
  std::vector<long long> rounded;
  for (T value : values)
    for (double part : {widen(value).real(), widen(value).imag()})
      rounded.push_back(llround(part * 256));
  char text[16];
  snprintf(text, sizeof text, "%08x",
           hashBytes(rounded.data(), rounded.size() * 8));
  return text;
}

// Prints a line for each label, with what each precision has added to it.
class Report {
public:
  ~Report() {
    for (auto &[label, text] : lines)
      printf("%s:%s\n", label.c_str(), text.c_str());
  }

  void add(const std::string &label, const std::string &text) {
    for (auto &line : lines)
      if (line.first == label)
        return void(line.second += " " + text);
    lines.emplace_back(label, " " + text);
  }
  template <class T>
  void add(const std::string &label, const Buffer<T> &values) {
    add(label, digest(values.read()));
  }

private:
  std::vector<std::pair<std::string, std::string>> lines;
};
inline Report report;

// The addresses of `count` arrays that lie `stride` apart, last first.
template <class T>
std::vector<T *> listOf(const Buffer<T> &all, int stride, int count) {
  std::vector<T *> list;
  while (count--)
    list.push_back(all.ptr + count * stride);
  return list;
}

// Prints a call and its status.
#define STATUS(...) printf("%s: %d\n", #__VA_ARGS__, int(__VA_ARGS__))
