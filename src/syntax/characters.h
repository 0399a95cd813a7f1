#pragma once

#include <CharStream.h>
#include <misc/Interval.h>
#include <utf8.h>

#include <string_view>

namespace ppl2sql::syntax {

/// Gives the lexer the characters of valid UTF-8 without copying it. Positions count bytes, as spans do.
class Characters final : public antlr4::CharStream {
 public:
  void load(std::string_view text) {
    text_ = text;
    at_ = 0;
  }

  void consume() override {
    auto next = text_.begin() + at_;
    utf8::unchecked::next(next);
    at_ = static_cast<size_t>(next - text_.begin());
  }
  // The lexer looks no further than the next character.
  size_t LA(ssize_t /*distance*/) override {
    return at_ < text_.size() ? utf8::unchecked::peek_next(text_.begin() + at_) : antlr4::IntStream::EOF;
  }
  ssize_t mark() override { return -1; }
  void release(ssize_t /*marker*/) override {}
  size_t index() override { return at_; }
  void seek(size_t index) override { at_ = index; }
  size_t size() override { return text_.size(); }
  [[nodiscard]] std::string getSourceName() const override { return {}; }
  std::string getText(const antlr4::misc::Interval& interval) override {
    return std::string(text_.substr(static_cast<size_t>(interval.a), interval.length()));
  }
  [[nodiscard]] std::string toString() const override { return std::string(text_); }

 private:
  std::string_view text_;
  size_t at_ = 0;
};

}  // namespace ppl2sql::syntax
