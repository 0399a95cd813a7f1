#pragma once

#include <string>
#include <variant>
#include <vector>

#include "plan/expr.h"

// Timestamps as text, by a format that has been read already. No specifier syntax is known here.
namespace ppl2sql {

/// Names are English, and numbers are padded with zeros unless the field's name says otherwise. Those of the date come
/// first.
enum class TimeField : std::uint8_t {
  year,
  short_year,
  century,
  month,
  month_name,
  short_month_name,
  day,
  blank_padded_day,
  unpadded_day,
  ordinal_day,  ///< `1st`.
  day_of_year,
  weekday,      ///< Sunday is 0.
  iso_weekday,  ///< Sunday is 7.
  weekday_name,
  short_weekday_name,
  iso_year,
  short_iso_year,
  iso_week,
  sunday_week,       ///< 00 before the year's first Sunday.
  monday_week,       ///< 00 before the year's first Monday.
  thursday_week,     ///< As `iso_week`, but counted in the calendar year, from 00.
  sunday_year,       ///< That of the last Sunday.
  sunday_year_week,  ///< The last Sunday's `sunday_week`.
  hour,
  blank_padded_hour,
  unpadded_hour,
  hour_of_12,
  unpadded_hour_of_12,
  meridiem,  ///< `AM` or `PM`.
  minute,
  second,
  millisecond,
  microsecond,
};

/// A field, literal text, or a string that the caller computes.
using TimePiece = std::variant<TimeField, std::string, Expr>;
using TimeFormat = std::vector<TimePiece>;

namespace prim {

/// (timestamp, pieces...). A piece is literal text, or a literal TimeField. No two texts touch.
inline constexpr Primitive format_time{"time formatting", Kind::string, trait::total};

// Of a timestamp.
/// Sunday is 0.
inline constexpr Primitive weekday_number{"day of the week", Kind::int32, trait::total};
inline constexpr Primitive day_in_year{"day of the year", Kind::int32, trait::total};
inline constexpr Primitive iso_week_number{"ISO week", Kind::int32, trait::total};
inline constexpr Primitive iso_week_year{"ISO year", Kind::int32, trait::total};
/// (integer from 0, literal width): its digits, with zeros in front. It fits the width.
inline constexpr Primitive zero_padded{"number padding", Kind::string, trait::total};

}  // namespace prim

Expr write_time(const Expr& timestamp, const TimeFormat& format);

enum class Parsing : std::uint8_t {
  /// The text is as `write_time` writes it, white space around it aside. A short year is 2000 to 2099.
  exact,
  /// Padding, the case of names and the amount of white space are free, and any text may follow. A short year is 1970
  /// to 2069.
  loose,
};

/// Whether `read_time` knows the piece, in this format. It finds no date by its week.
bool can_read(const TimePiece& piece, const TimeFormat& format);
/// The timestamp that the text spells, or null. The format must give a whole date, and then missing parts of the time
/// are 0. If there is a `default_date`, it may instead give no date and a whole time.
Expr read_time(const Expr& text, const TimeFormat& format, Parsing parsing, const Expr& default_date = {});

}  // namespace ppl2sql
