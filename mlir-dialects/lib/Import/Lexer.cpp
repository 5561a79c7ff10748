//===- Lexer.cpp - The tokens of PTX --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::ptx;

static bool isWordCharacter(char c) {
  return llvm::isAlnum(c) || c == '_' || c == '$';
}

Lexer::Lexer(StringRef source) : rest(source) {
  rest.consume_front("\xEF\xBB\xBF");
}

void Lexer::advance(size_t count) {
  for (char c : rest.take_front(count)) {
    line += c == '\n';
    column = c == '\n' ? 1 : column + 1;
  }
  rest = rest.substr(count);
}

Token Lexer::take(Token::Kind kind, size_t length) {
  Token token{kind, rest.take_front(length), line, column};
  advance(length);
  return token;
}

void Lexer::skipBlanks() {
  while (true) {
    advance(rest.find_if_not(llvm::isSpace));
    if (rest.starts_with("//")) {
      advance(rest.find('\n'));
      continue;
    }
    size_t end = rest.starts_with("/*") ? rest.find("*/", 2) : StringRef::npos;
    if (end == StringRef::npos)
      return;
    advance(end + 2);
  }
}

/// Takes all that could belong to a literal; the parser checks its value.
size_t Lexer::measureNumber() const {
  bool isDecimal = true;
  size_t length = 0;
  for (; length < rest.size(); ++length) {
    char c = rest[length];
    bool isSign =
        (c == '+' || c == '-') && llvm::toLower(rest[length - 1]) == 'e';
    if (!llvm::isAlnum(c) && !(isDecimal && (c == '.' || isSign)))
      break;
    isDecimal &= !llvm::isAlpha(c) || llvm::toLower(c) == 'e';
  }
  return length;
}

size_t Lexer::measureWord() const {
  size_t length = 1;
  while (true) {
    length = rest.find_if_not(isWordCharacter, length);
    if (rest.front() != '.' || !rest.substr(length).starts_with("::"))
      return length;
    length += 2;
  }
}

/// The length of a string with its quotes, or 0 if its line ends first.
size_t Lexer::measureString() const {
  for (size_t i = 1; i < rest.size() && rest[i] != '\n'; ++i) {
    if (rest[i] == '"')
      return i + 1;
    i += rest[i] == '\\';
  }
  return 0;
}

Token Lexer::lex() {
  skipBlanks();
  if (rest.empty())
    return take(Token::End, 0);

  char first = rest.front();
  bool startsWord = rest.size() > 1 && isWordCharacter(rest[1]);
  if (llvm::isDigit(first))
    return take(Token::Number, measureNumber());
  if (first == '.' && startsWord) {
    // `.5e3` is a number, but `.2d` is a modifier.
    StringRef word = rest.slice(1, measureWord());
    if (llvm::isDigit(word.front()) &&
        word.find_first_not_of("0123456789eE") == StringRef::npos)
      return take(Token::Number, measureNumber());
    return take(Token::DotWord, word.size() + 1);
  }
  if (isWordCharacter(first) || (first == '%' && startsWord))
    return take(Token::Identifier, measureWord());
  if (first == '"')
    return measureString() ? take(Token::String, measureString())
                           : take(Token::Invalid, 1);
  if (rest.starts_with("/*"))
    return take(Token::Invalid, 2);
  for (StringRef pair : {"<<", ">>", "<=", ">=", "==", "!=", "&&", "||"})
    if (rest.starts_with(pair))
      return take(Token::Punctuation, 2);
  bool isKnown = StringRef("{}()[]<>,;:@!|&^~+-*/%=?").contains(first);
  return take(isKnown ? Token::Punctuation : Token::Invalid, 1);
}
