#include "core/format.h"
#include "syntax/parse.h"

namespace ppl2sql::syntax {
namespace {

using Kind = ast::Expr::Kind;

// FNV-1a, which is the same on every platform.
class Hasher {
 public:
  [[nodiscard]] std::uint64_t value() const { return hash_; }

  void add(const ast::Pipeline& pipeline) {
    for (const auto& command : pipeline.commands) {
      add(command.name);
      for (const auto& keyword : command.keywords) add(keyword.text);
      for (const auto& item : command.items) add(item);
      for (const auto& option : command.options) {
        add(option.name);
        add(option.value);
      }
      add('|');
    }
  }

 private:
  static bool is_literal(const ast::Expr& expr) { return expr.kind >= Kind::string && expr.kind <= Kind::word; }

  void add(const ast::Item& item) {
    add(item.clause);
    add(item.sign);
    add(item.value);
    if (item.alias) add(*item.alias);
    if (item.direction) add(item.direction->text);
  }

  void add(const ast::Expr& expr) {
    if (is_literal(expr)) return add('?');
    add(static_cast<char>(expr.kind));
    add(expr.text);
    // Lists of literals of any length count as one.
    bool after_literal = false;
    for (const auto& arg : expr.args) {
      if (!(expr.is(Kind::list) && after_literal && is_literal(arg))) add(arg);
      after_literal = is_literal(arg);
    }
    if (expr.pipeline) add(*expr.pipeline);
    add(')');
  }

  void add(const std::string& text) {
    for (const char c : text) add(c);
    add('\0');
  }

  void add(char byte) { hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * 0x100000001B3U; }

  std::uint64_t hash_ = 0xCBF29CE484222325U;
};

}  // namespace

std::string fingerprint(const ast::Query& query) {
  Hasher hasher;
  hasher.add(query.pipeline);
  return formatted("{:016x}", hasher.value());
}

}  // namespace ppl2sql::syntax
