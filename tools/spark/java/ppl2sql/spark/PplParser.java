package ppl2sql.spark;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.apache.spark.sql.catalyst.parser.ParserInterface;
import org.apache.spark.sql.internal.SQLConf;

/** Stands before Spark's parser, as a proxy because the methods of ParserInterface differ between versions. */
final class PplParser implements InvocationHandler {
  private static final String GAP = "(?:[\\s\\u00A0\\uFEFF]|//[^\\n]*+|/\\*.*?\\*/";
  private static final Pattern PPL_OPENING =
      Pattern.compile(
          "(?<comments>" + GAP + "|--[^\\n]*+)*+)"
              + "(?<explain>explain\\s++(?:simple\\b|standard\\b|(?<mode>cost|extended|formatted|codegen)\\b)?)?"
              + GAP + ")*+"
              + "(?:\\||(?:search|makeresults|multisearch)\\b|union\\s*+\\["
              + "|[\\p{L}\\w.@]++\\s*+(?:[=<>]|!=)" // source=, or a filter before it
              + "|describe\\s++[\\p{L}\\w.*,`-]++\\s*+\\|(?![|>]))",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private final SparkSession session;
  private final ParserInterface sqlParser;

  private PplParser(SparkSession session, ParserInterface sqlParser) {
    this.session = session;
    this.sqlParser = sqlParser;
  }

  static ParserInterface around(SparkSession session, ParserInterface sqlParser) {
    Class<?>[] interfaces = {ParserInterface.class};
    return (ParserInterface)
        Proxy.newProxyInstance(interfaces[0].getClassLoader(), interfaces, new PplParser(session, sqlParser));
  }

  /** A statement is PPL only if it is not SQL, so valid SQL can neither change nor slow down. */
  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    try {
      return forward(method, arguments);
    } catch (ParseException notSql) {
      if (!method.getName().startsWith("parsePlan")) throw notSql; // Spark 4.1 adds parsePlanWithParameters
      String statement = (String) arguments[0];
      Matcher opening = PPL_OPENING.matcher(statement);
      if (!opening.lookingAt()) throw notSql;
      Object[] translated = arguments.clone();
      translated[0] = toSql(statement, opening);
      return forwardVerbatim(method, translated);
    }
  }

  private String toSql(String statement, Matcher opening) {
    // A script may have SQL's comments before a query. Blanks keep the lines and columns of errors.
    String query = opening.group("comments").replaceAll("[^\\n]", " ") + statement.substring(opening.end("comments"));
    String sql = Library.translate(query, session);
    if (opening.group("explain") == null) return sql;
    return "EXPLAIN " + (opening.group("mode") == null ? "" : opening.group("mode") + " ") + sql;
  }

  private Object forward(Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(sqlParser, arguments);
    } catch (InvocationTargetException failure) {
      throw failure.getCause();
    }
  }

  /** Parses without the settings that would rewrite the strings of our SQL. */
  private Object forwardVerbatim(Method method, Object[] arguments) {
    SQLConf settings = session.sessionState().conf().clone();
    settings.setConfString("spark.sql.variable.substitute", "false");
    // Spark 4 logs a warning whenever this one is set.
    if (settings.escapedStringLiterals()) settings.setConfString("spark.sql.parser.escapedStringLiterals", "false");
    return SQLConf.withExistingConf(settings, () -> {
      try {
        return method.invoke(sqlParser, arguments);
      } catch (ReflectiveOperationException failure) {
        throw new PplException("Spark cannot parse the translation", failure.getCause());
      }
    });
  }
}
