#pragma once

#include <unordered_map>
#include <vector>

#include "sql/target.h"

namespace ppl2sql::sql {

/// Applies a target's rules until every call has a spelling. One function may become dozens of nested operations, so
/// it keeps its own stack instead of using the host's.
class Speller {
 public:
  explicit Speller(const Target& target) : target_(target) {}

  /// Refuses what the target cannot say.
  Expr spell(const Expr& expr);
  /// Whether the target can name a value inside an expression.
  [[nodiscard]] bool has_let() const;

 private:
  /// A node that waits for its parts to be spelled.
  struct Pending {
    Expr node;
    bool shared = false;
    /// If there is one, the parts are the arguments that it places, each at its own index.
    const Spelling* spelling = nullptr;
    Exprs parts;
    std::size_t next = 0;
    /// Otherwise there is one part: a lambda's body, a window's measure, or what a rule made of the call.
    Expr only_part;
  };

  /// The spelled node, if that is known. Otherwise it is now pending, and the result is empty.
  Expr begin(const Expr& expr);
  void apply_rules(Pending& pending) const;
  [[noreturn]] void refuse_call(const Expr& call) const;
  /// Null once all have been spelled.
  static const Expr* next_part(Pending& pending);
  Expr finish(Pending pending, Expr last_part);
  Expr place_arguments(Pending& pending);

  const Target& target_;
  std::vector<Pending> pending_;
  // The first of each pair keeps the address from being used again.
  std::unordered_map<const void*, std::pair<Expr, Expr>> done_;
};

}  // namespace ppl2sql::sql
