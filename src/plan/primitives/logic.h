#pragma once

#include "plan/expr.h"

// Conditions and choices. The builders at the end fold constants, and are what expansions call.
namespace ppl2sql {
namespace prim {

// Three-valued. `and` and `or` take two or more arguments.
inline constexpr Primitive all{"and", Kind::boolean, trait::total | trait::conditional};
inline constexpr Primitive any{"or", Kind::boolean, trait::total | trait::conditional};
inline constexpr Primitive negation{"not", Kind::boolean, trait::total};

// Of two numbers, or two values of one type.
inline constexpr Primitive equal{"=", Kind::boolean, trait::total};
inline constexpr Primitive unequal{"!=", Kind::boolean, trait::total};
inline constexpr Primitive less{"<", Kind::boolean, trait::total};
inline constexpr Primitive at_most{"<=", Kind::boolean, trait::total};
inline constexpr Primitive greater{">", Kind::boolean, trait::total};
inline constexpr Primitive at_least{">=", Kind::boolean, trait::total};
/// Equal, or both null.
inline constexpr Primitive not_distinct{"not_distinct", Kind::boolean, trait::never_null};
/// (x, candidates...), as SQL's IN.
inline constexpr Primitive in_list{"in", Kind::boolean, trait::total};
inline constexpr Primitive not_in_list{"not in", Kind::boolean, trait::total};
inline constexpr Primitive is_null{"is null", Kind::boolean, trait::never_null};
inline constexpr Primitive is_not_null{"is not null", Kind::boolean, trait::never_null};
inline constexpr Primitive is_not_true{"is not true", Kind::boolean, trait::never_null};

/// (branches..., otherwise): the value of the first branch whose condition is true.
inline constexpr Primitive choose{"case", Returns::given, trait::conditional};
/// (condition, value).
inline constexpr Primitive branch{"when", Returns::given, trait::fragment | trait::conditional};
inline constexpr Primitive otherwise{"else", Returns::first, trait::fragment};
inline constexpr Primitive coalesce{"coalesce", Returns::first, trait::conditional};
inline constexpr Primitive null_if{"nullif", Returns::first};
/// These skip nulls.
inline constexpr Primitive least{"least", Returns::first};
inline constexpr Primitive greatest{"greatest", Returns::first};

/// (subquery).
inline constexpr Primitive exists{"exists", Kind::boolean, trait::never_null};
/// (x, subquery), as SQL's IN.
inline constexpr Primitive in_subquery{"in subquery", Kind::boolean};

/// (literal message): a field whose tables disagree on its type. Reading it is an error, so it has no spelling.
inline constexpr Primitive clash{"a field of clashing types", Kind::unknown};

/// (value, lambda): the lambda's body, for that value. Printing brings it in; expansions just share nodes.
inline constexpr Primitive let{"let", Returns::given};

}  // namespace prim

Expr all_of(const Exprs& conditions);
Expr any_of(const Exprs& conditions);
/// As `any_of`, but equalities with one left side become an IN list.
Expr one_of(const Exprs& conditions);
inline Expr operator&&(const Expr& left, const Expr& right) { return all_of({left, right}); }
inline Expr operator||(const Expr& left, const Expr& right) { return any_of({left, right}); }
Expr operator!(const Expr& condition);

inline Expr operator==(const Expr& left, const Expr& right) { return prim::equal(left, right); }
inline Expr operator!=(const Expr& left, const Expr& right) { return prim::unequal(left, right); }
inline Expr operator<(const Expr& left, const Expr& right) { return prim::less(left, right); }
inline Expr operator<=(const Expr& left, const Expr& right) { return prim::at_most(left, right); }
inline Expr operator>(const Expr& left, const Expr& right) { return prim::greater(left, right); }
inline Expr operator>=(const Expr& left, const Expr& right) { return prim::at_least(left, right); }
/// The comparison that holds with its sides swapped.
const Primitive& mirrored(const Primitive& comparison);

Expr is_null(const Expr& value);
inline Expr is_not_null(const Expr& value) { return !is_null(value); }
/// Two-valued: true where the condition is false or null.
Expr is_not_true(const Expr& condition);
Expr none_null(const Exprs& values);
inline Expr any_null(const Exprs& values) { return !none_null(values); }

struct Branch {
  Expr condition;
  Expr value;
};
/// The values must have one type already. Without `otherwise`, null.
Expr choose(const std::vector<Branch>& branches, const Expr& otherwise = {});
inline Expr if_else(const Expr& condition, const Expr& value, const Expr& otherwise) {
  return choose({{condition, value}}, otherwise);
}
/// The value where the condition is true, else null.
inline Expr only_if(const Expr& condition, const Expr& value) { return choose({{condition, value}}); }
Expr coalesce(const Exprs& values);

inline bool is_true(const Expr& expr) { return expr.boolean() != nullptr && *expr.boolean(); }
inline bool is_false(const Expr& expr) { return expr.boolean() != nullptr && !*expr.boolean(); }

}  // namespace ppl2sql
