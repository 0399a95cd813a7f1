// The built-in grok patterns. A lookaround stands only at a pattern's very start or end, where flavours without
// lookarounds can still express it.

#include "core/format.h"
#include "regex/grok.h"

namespace ppl2sql::regex {
namespace {

constexpr std::string_view dotted_quad = R"((?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))";
constexpr std::string_view host_name = R"(\b[0-9A-Za-z][0-9A-Za-z-]{0,62}(?:\.[0-9A-Za-z][0-9A-Za-z-]{0,62})*\.?)";

// The full forms, and then one for each number of groups before a `::`.
std::string ipv6() {
  constexpr int most_groups = 7;
  constexpr std::string_view hex = "[0-9A-Fa-f]{1,4}";
  auto forms = formatted("(?:{0}:){{6}}(?:{1}|{0}:{0})|(?:{0}:){{7}}:", hex, dotted_quad);
  for (int before = 0; before < most_groups; ++before) {
    const int after = most_groups - before;
    forms +=
        formatted("|{}:(?:{}{}(?::{}){{0,{}}})?", before == 0 ? ":" : formatted("(?:{}:){{{}}}", hex, before),
                  after < 2 ? "" : formatted("(?:{}:){{0,{}}}{}|", hex, after - 2, dotted_quad), hex, hex, after - 1);
  }
  return formatted("(?:{})(?:%.+)?", forms);
}

std::string quoted_string() {
  const auto within = [](char quote) { return formatted(R"({0}[^\\{0}]*(?:\\.[^\\{0}]*)*{0})", quote); };
  return formatted(R"((?<!\\)(?:{}|{}|{}))", within('"'), within('\''), within('`'));
}

std::string apache_log(bool typed) {
  return formatted(
      R"(%{{IPORHOST:clientip}} %{{USER:ident}} %{{USER:auth}} \[%{{HTTPDATE:timestamp}}\] )"
      R"re("(?:%{{WORD:verb}} %{{NOTSPACE:request}}(?: HTTP/%{{NUMBER:httpversion{0}}})?|%{{DATA:rawrequest}})" )re"
      R"(%{{NUMBER:response{1}}} (?:%{{NUMBER:bytes{2}}}|-))",
      typed ? ":double" : "", typed ? ":int" : "", typed ? ":long" : "");
}

GrokPatterns all_patterns() {
  GrokPatterns patterns{
      {"IPV4", formatted(R"((?<!\d){}(?!\d))", dotted_quad)},
      {"IPV6", ipv6()},
      {"IP", formatted(R"((?<!\d)(?:{}|{})(?!\d))", ipv6(), dotted_quad)},
      {"HOSTNAME", std::string(host_name)},
      {"IPORHOST", formatted(R"((?<!\d)(?:{}|{}|{}))", host_name, ipv6(), dotted_quad)},
      {"QUOTEDSTRING", quoted_string()},
      {"COMMONAPACHELOG", apache_log(false)},
      {"COMMONAPACHELOG_DATATYPED", apache_log(true)},
  };
  static constexpr std::pair<std::string_view, std::string_view> plain[] = {
      {"WORD", R"(\b\w+\b)"},
      {"NOTSPACE", R"(\S+)"},
      {"SPACE", R"(\s*)"},
      {"DATA", ".*?"},
      {"GREEDYDATA", ".*"},
      {"USERNAME", R"([\w.-]+)"},
      {"INT", R"([+-]?\d+)"},
      {"POSINT", R"(\b[1-9]\d*\b)"},
      {"NONNEGINT", R"(\b\d+\b)"},
      {"BASE10NUM", R"((?<![\d.+-])(?>[+-]?(?:\d+(?:\.\d+)?|\.\d+)))"},
      {"BASE16NUM", "(?<![0-9A-Fa-f])[+-]?(?:0x)?[0-9A-Fa-f]+"},
      {"BASE16FLOAT", R"((?<![0-9A-Fa-f.])\b[+-]?(?:0x)?(?:[0-9A-Fa-f]+(?:\.[0-9A-Fa-f]*)?|\.[0-9A-Fa-f]+)\b)"},
      {"UUID", "[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}"},
      {"CISCOMAC", R"([0-9A-Fa-f]{4}(?:\.[0-9A-Fa-f]{4}){2})"},
      {"WINDOWSMAC", "[0-9A-Fa-f]{2}(?:-[0-9A-Fa-f]{2}){5}"},
      {"COMMONMAC", "[0-9A-Fa-f]{2}(?::[0-9A-Fa-f]{2}){5}"},
      {"MAC", "%{CISCOMAC:UNWANTED}|%{WINDOWSMAC:UNWANTED}|%{COMMONMAC:UNWANTED}"},
      {"PROG", R"([\w./%-]+)"},
      {"LOGLEVEL",
       "[Aa]lert|ALERT|[Tt]race|TRACE|[Dd]ebug|DEBUG|[Nn]otice|NOTICE|[Ii]nfo|INFO|[Ff]atal|FATAL|[Ss]evere|SEVERE|"
       "[Ee]merg(?:ency)?|EMERG(?:ENCY)?|[Ww]arn?(?:ing)?|WARN?(?:ING)?|[Ee]rr?(?:or)?|ERR?(?:OR)?|"
       "[Cc]rit?(?:ical)?|CRIT?(?:ICAL)?"},

      {"HOSTPORT", "%{IPORHOST}:%{POSINT:PORT}"},
      {"UNIXPATH", R"((?>/[\w%!$@:.,~/-]*(?:\\.[\w%!$@:.,~/-]*)*))"},
      {"WINPATH", R"((?:[A-Za-z]+:|\\)\\[^?*]*)"},
      {"PATH", "%{UNIXPATH}|%{WINPATH}"},
      {"TTY", R"(/dev/(?:pts|tty[pq]?)\w*/?\d+)"},
      {"URIPROTO", R"([A-Za-z]+(?:\+[A-Za-z+]+)?)"},
      {"URIHOST", "%{IPORHOST}(?::%{POSINT:port})?"},
      {"URIPATH", R"(/[\w$.+!*'(){},~:;=@#%/-]*)"},
      {"URIPARAM", R"(\?[\w$.+!*'(){},~:;=@#%&/?\[\]|-]*)"},
      {"URIPATHPARAM", "%{URIPATH}%{URIPARAM}?"},
      {"URI", "%{URIPROTO}://(?:%{USER}(?::[^@]*)?@)?%{URIHOST}?%{URIPATHPARAM}?"},

      {"MONTH", R"(\b(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|)"
                R"(Sep(?:tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b)"},
      {"DAY", "Mon(?:day)?|Tue(?:sday)?|Wed(?:nesday)?|Thu(?:rsday)?|Fri(?:day)?|Sat(?:urday)?|Sun(?:day)?"},
      {"MONTHNUM", "1[0-2]|0?[1-9]"},
      {"MONTHNUM2", "1[0-2]|0[1-9]"},
      {"MONTHDAY", R"(3[01]|[12]\d|0?[1-9])"},
      {"YEAR", R"(\d\d(?:\d\d)?)"},
      {"HOUR", R"(2[0-3]|[01]?\d)"},
      {"MINUTE", R"([0-5]\d)"},
      {"SECOND", R"((?:60|[0-5]?\d)(?:[:.,]\d+)?)"},
      {"TZ", "UTC|[PMCE][SD]T"},
      {"TIME", R"(%{HOUR}:%{MINUTE}:%{SECOND}(?!\d))"},
      {"DATE_US", "%{MONTHNUM}[/-]%{MONTHDAY}[/-]%{YEAR}"},
      {"DATE_EU", "%{MONTHDAY}[./-]%{MONTHNUM}[./-]%{YEAR}"},
      {"DATE", "%{DATE_US}|%{DATE_EU}"},
      {"DATESTAMP", "%{DATE}[ -]%{TIME}"},
      {"ISO8601_TIMEZONE", "Z|[+-]%{HOUR}:?%{MINUTE}"},
      {"ISO8601_SECOND", "%{SECOND}"},
      {"TIMESTAMP_ISO8601",
       "%{YEAR}-%{MONTHNUM}-%{MONTHDAY}[T ]%{HOUR}:?%{MINUTE}(?::?%{SECOND})?%{ISO8601_TIMEZONE}?"},
      {"DATESTAMP_RFC822", "%{DAY} %{MONTH} %{MONTHDAY} %{YEAR} %{TIME} %{TZ}"},
      {"DATESTAMP_RFC2822", "%{DAY}, %{MONTHDAY} %{MONTH} %{YEAR} %{TIME} %{ISO8601_TIMEZONE}"},
      {"DATESTAMP_OTHER", "%{DAY} %{MONTH} %{MONTHDAY} %{TIME} %{TZ} %{YEAR}"},
      {"DATESTAMP_EVENTLOG", "%{YEAR}%{MONTHNUM2}%{MONTHDAY}%{HOUR}%{MINUTE}%{SECOND}"},
      {"HTTPDATE", "%{MONTHDAY}/%{MONTH}/%{YEAR}:%{TIME} %{INT}"},

      {"SYSLOGTIMESTAMP", "%{MONTH} +%{MONTHDAY} %{TIME}"},
      {"SYSLOGPROG", R"(%{PROG:program}(?:\[%{POSINT:pid}\])?)"},
      {"SYSLOGHOST", "%{IPORHOST}"},
      {"SYSLOGFACILITY", "<%{NONNEGINT:facility}.%{NONNEGINT:priority}>"},
      {"SYSLOGBASE", "%{SYSLOGTIMESTAMP:timestamp} (?:%{SYSLOGFACILITY} )?%{SYSLOGHOST:logsource} %{SYSLOGPROG}:"},
      {"MESSAGESLOG", "%{SYSLOGBASE} %{DATA}"},
      {"COMBINEDAPACHELOG", "%{COMMONAPACHELOG} %{QS:referrer} %{QS:agent}"},
  };
  patterns.insert(std::begin(plain), std::end(plain));
  for (const auto& [alias, name] :
       {std::pair("USER", "USERNAME"), {"NUMBER", "BASE10NUM"}, {"QS", "QUOTEDSTRING"}, {"HOST", "HOSTNAME"}})
    patterns.emplace(alias, patterns.at(name));
  return patterns;
}

}  // namespace

const GrokPatterns& grok_patterns() {
  static const auto patterns = all_patterns();
  return patterns;
}

}  // namespace ppl2sql::regex
