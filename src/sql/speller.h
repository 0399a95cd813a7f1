#pragma once

#include <unordered_map>

#include "sql/target.h"

namespace ppl2sql::sql {

/// Applies a target's rules until every call has a spelling.
class Speller {
 public:
  explicit Speller(const Target& target) : target_(target) {}

  /// Refuses what the target cannot say.
  Expr spell(const Expr& expr);
  /// Whether the target can name a value inside an expression.
  [[nodiscard]] bool has_let() const;

 private:
  Expr spell_anew(const Expr& expr);
  Expr apply_rules(const Expr& call);
  Expr place_arguments(const Expr& call, const Spelling& spelling);
  Expr spell_window(const Expr& call);

  const Target& target_;
  // The first of each pair keeps the address from being used again.
  std::unordered_map<const void*, std::pair<Expr, Expr>> done_;
  /// The outermost call that a rule is rewriting, for which a refusal speaks.
  const Primitive* rewriting_ = nullptr;
  std::size_t depth_ = 0;
};

}  // namespace ppl2sql::sql
