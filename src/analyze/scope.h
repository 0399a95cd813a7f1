#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analyze/name_index.h"
#include "plan/primitives/collection.h"
#include "syntax/ast.h"

namespace ppl2sql::analyze {

/// The table names and aliases that may stand before a field's name.
using Qualifiers = std::shared_ptr<const std::vector<std::string>>;

/// A column as PPL sees it.
struct Field {
  std::string name;
  /// A column, a literal, or something cheap that is left uncomputed until it is used, such as a struct's member.
  Expr value;
  Qualifiers qualifiers;
  /// How much of the name is a qualifier that a join put in front.
  std::uint32_t join_prefix = 0;
  bool hidden = false;
  /// Whether it is its table's time column, under whatever name.
  bool is_time = false;
  /// Whether `fields` picked the object without its members, which then are no columns of their own.
  bool is_whole = false;
  /// Whether it stands for the undeclared columns of an open table.
  bool is_star = false;
  /// Whether it is a map in which a name that means nothing else is looked up.
  bool has_other_fields = false;
  /// Whether it only holds the place of a field that the current command removed. It is hidden, and has no name.
  bool is_gone = false;

  /// `fields` ends this, since it keeps only the names that it lists.
  [[nodiscard]] bool supplies_names() const { return has_other_fields && !is_whole; }
};

/// The columns of an open table, which become known as the query names them.
struct OpenColumns {
  /// Makes the plan read a column that has not been named before.
  std::function<Expr(const std::string& name)> discover;
  std::map<std::string, Expr, std::less<>> known;
  std::string time_column;
  /// Of a union, the columns of its first open part.
  std::shared_ptr<OpenColumns> first_part;

  const Expr& get(const std::string& name);
};

/// What a name means.
struct Resolved {
  /// The field's own name, or the path as written.
  std::string name;
  /// For a path through arrays, the first element's.
  Expr value;
  /// For a path through arrays, an array of every element's. Otherwise empty.
  Expr all;
  /// Null if it is a path or an undeclared column.
  const Field* field = nullptr;
  /// For an undeclared column, what a field would say of it.
  Qualifiers qualifiers;
  bool is_time = false;
};

/// The names of a relation's columns, in order. The members of objects are found through their parents, on demand.
class Scope {
 public:
  struct Open {
    std::shared_ptr<OpenColumns> columns;
    Qualifiers qualifiers;
    /// Those that the star no longer stands for.
    std::map<std::string, Expr, std::less<>> dropped;
    /// On the right of a join, what goes before a name that the left side has, or may have.
    std::string join_prefix;

    /// Whether the column is declared or has been read, and has not been dropped.
    [[nodiscard]] bool shows(std::string_view name) const;
  };

  Scope() = default;
  explicit Scope(std::vector<Field> fields, std::vector<Open> open = {});

  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  [[nodiscard]] const std::vector<Open>& open() const { return open_; }
  /// Whether a table is open, or has a map of other fields.
  [[nodiscard]] bool has_any_name() const;
  /// The fields that are not hidden. Refuses an open scope, saying that `purpose` needs them all.
  [[nodiscard]] std::vector<Field> visible(std::string_view purpose) const;
  /// The same, each object followed by its members, depth first.
  [[nodiscard]] std::vector<Field> with_members(std::string_view purpose) const;

  /// The field of exactly this name, or null.
  [[nodiscard]] const Field* find(std::string_view name) const;
  /// Reads a name as a column, a qualified column, a path, or a mix. An open scope, or one with a map of other fields,
  /// has every name unless `declared_only`.
  [[nodiscard]] std::optional<Resolved> try_resolve(const ast::Expr& name, bool declared_only = false) const;
  /// The same, or an error that suggests what was meant.
  [[nodiscard]] Resolved resolve(const ast::Expr& name) const;
  /// The same as `try_resolve`, but an open table has only the names that are declared, were read, or carry its alias.
  [[nodiscard]] std::optional<Resolved> try_resolve_known(const ast::Expr& name) const;
  /// Whether the name starts with the name or the alias of one of the tables.
  [[nodiscard]] bool qualifies(const ast::Expr& name) const;
  [[noreturn]] void fail_unknown(const ast::Expr& name) const;
  /// The table's time column, or else `@timestamp`. A query that sets `@timestamp` makes that the time field.
  [[nodiscard]] std::optional<Resolved> time() const;
  /// The same, but only if there is known to be one.
  [[nodiscard]] std::optional<Resolved> declared_time() const;
  /// The same, or an error that says what needs it.
  [[nodiscard]] Resolved time(std::string_view purpose) const;

  /// Last, in place of any old one. Setting an object's member leaves the other members in the object's place.
  void set(const std::string& name, Expr value);
  /// Last, as `name0`, `name1`... if the name is taken. Returns the name.
  std::string add(const std::string& name, Expr value);
  /// As it is: the name must be free.
  void push(Field field);
  /// In place: a column where it stands, and a member inside its object. A map's key becomes a new column.
  void replace(const Resolved& target, Expr value);
  /// Removes a column, an object's member or a map's key, if there is one.
  void erase(const ast::Expr& name);
  void erase_if(const std::function<bool(const Field&)>& unwanted);
  /// Closes the gaps that removed fields leave, which is done once for each command so that it costs linear time.
  void sweep();
  /// In place, removing any old `to`. A member or a key becomes a column.
  void rename(const Resolved& from, const std::string& to);
  /// Lets the alias stand before every name.
  void qualify(const std::string& alias);
  /// Makes a field the time field.
  void mark_time(std::string_view name);
  void map_values(const std::function<Expr(const Field&)>& map);

 private:
  [[nodiscard]] std::optional<Resolved> resolve_among(std::string_view name, std::string_view qualifier) const;
  [[nodiscard]] std::optional<Resolved> resolve_open(const ast::Expr& name) const;
  /// The map of other fields that the name would be in, or null, with the key.
  [[nodiscard]] std::pair<const Field*, std::string_view> supplier_of(const ast::Expr& name) const;
  /// The field that holds the path, with the rest of the path.
  [[nodiscard]] std::pair<std::size_t, std::string_view> parent_of(std::string_view name) const;
  /// A name that has not been read is taken not to be in an open table.
  void drop_from_star(const std::string& name);

  [[nodiscard]] std::size_t position_of(const Field& field) const {
    return static_cast<std::size_t>(&field - fields_.data());
  }
  /// The fields, for a caller that goes through them all.
  [[nodiscard]] const std::vector<Field>& searched() const;
  void remove_at(std::size_t position);
  void insert_at(std::size_t position, Field field);

  std::vector<Field> fields_;
  std::vector<Open> open_;
  /// False only if no field has them.
  bool has_other_fields_ = false;
  mutable NameIndex index_;
};

/// Refuses the use of a `prim::clash`.
[[noreturn]] void fail_clash(const Expr& value, Span span = {});

/// A name that was not written in the query, or was written as a string.
ast::Expr name_of(std::string text, Span span = {});

}  // namespace ppl2sql::analyze
