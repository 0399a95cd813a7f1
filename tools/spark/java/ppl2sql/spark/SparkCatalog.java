package ppl2sql.spark;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Finds tables as the session's SQL would. Nothing is cached, and no job runs. */
final class SparkCatalog {
  /** Spark's ways of saying that a name leads nowhere. Other failures reach the user. */
  private static final List<String> ABSENT =
      Arrays.asList("SCHEMA_NOT_FOUND", "REQUIRES_SINGLE_PART_NAMESPACE", "IDENTIFIER_TOO_MANY_NAME_PARTS");

  private final SparkSession session;

  SparkCatalog(SparkSession session) {
    this.session = session;
  }

  /** Dots separate catalog, database and table or, failing that, belong to the name, as in `logs-2024.03`. */
  Optional<JsonNode> find(String name) throws AnalysisException {
    List<String> parts = split(name);
    if (parts.contains("") || !exists(parts)) {
      parts = Collections.singletonList(name);
      if (!name.contains(".") || !exists(parts)) return Optional.empty();
    }
    Map<String, String> properties = new HashMap<>();
    for (Row row : show("TBLPROPERTIES " + quote(parts))) properties.put(row.getString(0), row.getString(1));
    TableDescription table = new TableDescription(name, session.table(quote(parts)).schema(), properties, session.conf());
    return Optional.of(table.toJson(parts));
  }

  /** The names that match, within the one database that the pattern names or else the current one. */
  Set<String> list(String pattern) throws AnalysisException {
    Set<String> names = new TreeSet<>();
    for (Row row : show("TABLES")) names.add(row.getString(1));
    int dot = pattern.lastIndexOf('.', pattern.indexOf('*'));
    if (dot > 0) {
      String database = pattern.substring(0, dot);
      for (Row row : show("TABLES IN " + quote(split(database)))) {
        // Spark lists the temporary views, which have no database, in every one.
        if (!row.getString(0).isEmpty()) names.add(database + "." + row.getString(1));
      }
    }
    names.removeIf(name -> !matches(pattern, name));
    return names;
  }

  private boolean exists(List<String> parts) throws AnalysisException {
    return unlessAbsent(() -> session.catalog().tableExists(quote(parts)), false);
  }

  private List<Row> show(String what) throws AnalysisException {
    return unlessAbsent(() -> session.sql("SHOW " + what).collectAsList(), Collections.emptyList());
  }

  private interface Question<T> {
    T ask() throws AnalysisException;
  }

  private static <T> T unlessAbsent(Question<T> question, T otherwise) throws AnalysisException {
    try {
      return question.ask();
    } catch (AnalysisException failure) {
      if (failure.errorClass().exists(ABSENT::contains)) return otherwise;
      throw failure;
    }
  }

  private boolean matches(String pattern, String name) {
    boolean anyCase = !session.sessionState().conf().caseSensitiveAnalysis();
    String[] pieces = pattern.split("\\*", -1);
    int at = 0;
    for (int i = 0; i < pieces.length; i++) {
      int length = pieces[i].length();
      int latest = i == 0 ? 0 : name.length() - length;
      if (i == pieces.length - 1) at = Math.max(at, name.length() - length);
      while (at <= latest && !name.regionMatches(anyCase, at, pieces[i], 0, length)) at++;
      if (at > latest) return false;
      at += length;
    }
    return true;
  }

  private static List<String> split(String name) {
    return Arrays.asList(name.split("\\.", -1));
  }

  private static String quote(List<String> parts) {
    // Spark would substitute for it, and so find another table.
    if (parts.stream().anyMatch(part -> part.contains("${"))) throw new PplException("a table's name cannot hold ${");
    return parts.stream().map(TableDescription::quote).collect(joining("."));
  }
}
