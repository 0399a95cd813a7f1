#pragma once

#include <string>
#include <variant>
#include <vector>

#include "plan/expr.h"

// Timestamps as text, by a format that has been read already. No specifier syntax is known here.
namespace ppl2sql {

/// Names are English, and numbers are padded with zeros unless the field's name says otherwise.
enum class TimeField : std::uint8_t {
  year,
  short_year,  ///< Read as 2000 to 2099.
  century,
  month,
  month_name,
  short_month_name,
  day,
  blank_padded_day,
  day_of_year,
  weekday,      ///< Sunday is 0.
  iso_weekday,  ///< Sunday is 7.
  weekday_name,
  short_weekday_name,
  iso_year,
  short_iso_year,
  iso_week,
  sunday_week,  ///< 00 before the year's first Sunday.
  monday_week,  ///< 00 before the year's first Monday.
  hour,
  blank_padded_hour,
  hour_of_12,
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

/// Whether `read_time` knows the piece.
bool can_read(const TimePiece& piece);
/// The timestamp that the whole text spells, white space around it aside. Null if it spells none, or if the format
/// lacks the year, the month or the day. Missing parts of the time are 0.
Expr read_time(const Expr& text, const TimeFormat& format);

}  // namespace ppl2sql
