package dev.warhost.server.tiled;

import java.io.StringReader;
import java.util.MissingResourceException;
import java.util.function.BiConsumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Parses a .tmx, .tsx or .tx file. A DOCTYPE is passed over: nothing is fetched, and no entity is defined. */
final class XmlSyntax {
    private static final JsonNodeFactory VALUES = JsonNodeFactory.instance;
    private static final String BEFORE_CAUSE = "Message: ";

    private final String file;
    private final XMLStreamReader xml;
    private final int skippedLines;
    private final Limit.Budget budget;

    private XmlSyntax(String file, XMLStreamReader xml, int skippedLines, Limit.Budget budget) {
        this.file = file;
        this.xml = xml;
        this.skippedLines = skippedLines;
        this.budget = budget;
    }

    static Element parse(Source source, Limit.Budget budget) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // XML allows nothing before its declaration, not even a blank line.
        int start = source.text().indexOf('<');
        int skippedLines = (int) source.text().substring(0, start + 1).lines().count() - 1;
        try {
            XMLStreamReader xml =
                    factory.createXMLStreamReader(new StringReader(source.text().substring(start)));
            return new XmlSyntax(source.label(), xml, skippedLines, budget).root();
        } catch (XMLStreamException e) {
            String message = String.valueOf(e.getMessage());
            int cause = message.indexOf(BEFORE_CAUSE);
            throw new TiledException(
                    source.label(),
                    skippedLines
                            + (e.getLocation() == null
                                    ? 1
                                    : Math.max(1, e.getLocation().getLineNumber())),
                    "not valid XML: " + (cause < 0 ? message : message.substring(cause + BEFORE_CAUSE.length())));
        } catch (MissingResourceException e) {
            // The JDK has no wording for this one mistake, and fails while looking for it.
            throw new TiledException(
                    source.label(), skippedLines + 1, "not valid XML: its DOCTYPE has a character that XML forbids");
        }
    }

    private Element root() throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            // Comments and the DOCTYPE.
        }
        Element root = element(0);
        while (xml.hasNext()) {
            xml.next();
        }
        return root;
    }

    private Element element(int depth) throws XMLStreamException {
        Element element = new Element(file, line(), xml.getLocalName());
        budget.admit(element, depth);
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.set(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        boolean holdsTiles = element.tag().equals("data") || element.tag().equals("chunk");
        StringBuilder text = new StringBuilder();
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isCharacters()) {
                text.append(xml.getText());
            } else if (xml.isStartElement() && holdsTiles && xml.getLocalName().equals("tile")) {
                String gid = xml.getAttributeValue(null, "gid");
                text.append(gid == null ? "0" : gid).append(',');
                xml.getElementText();
            } else if (xml.isStartElement()) {
                element.add(element(depth + 1));
            }
        }
        element.setText(text.toString().strip());
        members(element, element::setProperty);
        return element;
    }

    private static void members(Element owner, BiConsumer<String, JsonNode> sink) {
        for (Element list : owner.children("properties")) {
            list.children("property").forEach(property -> sink.accept(property.string("name"), value(property)));
        }
    }

    private static JsonNode value(Element property) {
        String text = property.has("value") ? property.string("value") : property.text();
        return switch (property.word("type")) {
            case "bool" ->
                VALUES.booleanNode(
                        CustomProperties.truth(VALUES.stringNode(text)).orElse(false));
            case "int", "float", "object" ->
                Element.decimal(text).<JsonNode>map(VALUES::numberNode).orElseGet(() -> VALUES.stringNode(text));
            case "class" -> {
                ObjectNode members = VALUES.objectNode();
                members(property, members::set);
                yield members;
            }
            case "list" -> {
                ArrayNode items = VALUES.arrayNode();
                property.children("item").forEach(item -> items.add(value(item)));
                yield items;
            }
            default -> VALUES.stringNode(text);
        };
    }

    private int line() {
        return skippedLines + xml.getLocation().getLineNumber();
    }
}
