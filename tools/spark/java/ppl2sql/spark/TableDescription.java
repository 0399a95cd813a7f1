package ppl2sql.spark;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.RuntimeConfig;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Writes a Spark table, with its properties and settings, as a table of a catalog file. */
final class TableDescription {
  private final String name;
  private final StructType schema;
  private final Map<String, String> properties;
  private final RuntimeConfig settings;

  TableDescription(String name, StructType schema, Map<String, String> properties, RuntimeConfig settings) {
    this.name = name;
    this.schema = schema;
    this.properties = properties;
    this.settings = settings;
  }

  JsonNode toJson(List<String> sqlName) {
    ObjectNode table = JsonNodeFactory.instance.objectNode().put("name", name);
    sqlName.forEach(table.putArray("sql_name")::add);
    List<String> order = columnsOf("order_by");
    if (!order.isEmpty()) order.forEach(table.putArray("order_by")::add);
    List<String> time = columnsOf("time_column");
    if (time.size() > 1) throw new PplException("the time_column of '" + name + "' must be one column");
    if (!time.isEmpty()) table.put("time_column", time.get(0));
    String timeColumn = time.isEmpty() ? "@timestamp" : time.get(0);

    List<String> texts = columnsOf("text_columns");
    List<String> addresses = columnsOf("ip_columns");
    ArrayNode columns = table.putArray("columns");
    for (StructField field : schema.fields()) {
      String type = typeName(field.dataType());
      if (type.equals("string") && texts.contains(field.name())) type = "text";
      if (type.equals("string") && addresses.contains(field.name())) type = "ip";
      String storage = storage(field.dataType(), field.name().equals(timeColumn));
      columns.addObject().put("name", field.name()).put("type", type).put("stored_as", storage);
    }
    return table;
  }

  private String storage(DataType type, boolean isTimeColumn) {
    if (type.equals(DataTypes.TimestampNTZType)) return "zoneless";
    if (type.equals(DataTypes.TimestampType)) {
      return settings.get("spark.sql.timestampType").equalsIgnoreCase("TIMESTAMP_NTZ") ? "instant" : "native";
    }
    if (!isTimeColumn) return "native";
    String own = own("time_storage");
    return own != null ? own : settings.get("spark.ppl2sql.time_storage", "native");
  }

  /** What is set for this very table, or null. */
  private String own(String key) {
    return settings.get("spark.ppl2sql.table." + name + "." + key, properties.get("ppl2sql." + key));
  }

  /** The columns that a key lists. The session's default counts only for a table that has them all. */
  private List<String> columnsOf(String key) {
    String own = own(key);
    List<String> columns = new ArrayList<>();
    for (String item : (own != null ? own : settings.get("spark.ppl2sql." + key, "")).split(",")) {
      String column = item.trim();
      if (column.isEmpty()) continue;
      if (!Arrays.asList(schema.fieldNames()).contains(column)) {
        if (own == null) return new ArrayList<>();
        throw new PplException("the " + key + " of '" + name + "' names '" + column + "', which is not its column");
      }
      columns.add(column);
    }
    return columns;
  }

  private static String typeName(DataType type) {
    switch (type.typeName().replaceFirst("\\(.*", "")) {
      case "boolean": case "byte": case "short": case "integer": case "long": case "float": case "double":
      case "decimal": case "binary": case "date": case "timestamp":
        return type.simpleString();
      case "string": case "char": case "varchar":
        return "string";
      case "timestamp_ntz":
        return "timestamp";
      case "array":
        return "array<" + typeName(((ArrayType) type).elementType()) + ">";
      case "map":
        return "map<" + typeName(((MapType) type).keyType()) + "," + typeName(((MapType) type).valueType()) + ">";
      case "struct":
        StructField[] members = ((StructType) type).fields();
        if (members.length == 0) return "opaque";
        return Arrays.stream(members)
            .map(member -> quote(member.name()) + ":" + typeName(member.dataType()))
            .collect(joining(",", "struct<", ">"));
      default:
        return "opaque";
    }
  }

  static String quote(String identifier) {
    return "`" + identifier.replace("`", "``") + "`";
  }
}
