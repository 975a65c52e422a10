package dev.warhost.server.tiled;

import static dev.warhost.server.tiled.TiledException.quote;

import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes the tile numbers of one layer. It never decompresses more than a block's size calls for, and one byte. */
final class TileDecoder {
    private static final Pattern WHITESPACE = Pattern.compile("\\s+");
    private static final long MAX_UNSIGNED = 0xFFFF_FFFFL;

    private final String layer;
    private final Element format;

    /** Made only for a map that needs it, because newer JDKs print a warning when it loads. */
    private @Nullable ZstdDecompressor zstd;

    /** {@code format} has the attributes {@code encoding} and {@code compression}. */
    TileDecoder(String layer, Element format) {
        this.layer = layer;
        this.format = format;
    }

    /** With their flip bits, row by row. */
    IntBuffer decode(Element block, int cells) {
        return switch (format.word("encoding")) {
            case "", "csv" -> csv(block, cells);
            case "base64" -> base64(block, cells);
            default ->
                throw error(
                        format, "has the unknown encoding " + quote(format.string("encoding")) + "; use csv or base64");
        };
    }

    private IntBuffer csv(Element block, int cells) {
        StringTokenizer numbers = new StringTokenizer(block.text(), ", \t\r\n");
        int found = numbers.countTokens();
        if (found != cells) {
            throw error(block, "has " + found + " tiles where its size calls for " + cells);
        }
        IntBuffer tiles = IntBuffer.allocate(cells);
        while (numbers.hasMoreTokens()) {
            tiles.put(tileNumber(numbers.nextToken(), block));
        }
        return tiles.flip();
    }

    /** The format says unsigned, but some exporters write a flipped tile as a negative number, or 2 as 2.0. */
    private int tileNumber(String written, Element block) {
        double number = Element.decimal(written).map(BigDecimal::doubleValue).orElse(Double.NaN);
        if (number < Integer.MIN_VALUE || number > MAX_UNSIGNED || number != Math.rint(number)) {
            throw error(block, "has " + quote(written) + " in place of the number of a tile");
        }
        return (int) (long) number;
    }

    private IntBuffer base64(Element block, int cells) {
        byte[] packed;
        try {
            packed = Base64.getDecoder().decode(WHITESPACE.matcher(block.text()).replaceAll(""));
        } catch (IllegalArgumentException e) {
            throw error(block, "is not valid base64");
        }
        int size = cells * Integer.BYTES;
        byte[] bytes = unpack(packed, size + 1, block);
        if (bytes.length > size) {
            throw error(block, "has more than the " + cells + " tiles that its size calls for");
        }
        if (bytes.length < size) {
            throw error(block, "has " + bytes.length / Integer.BYTES + " tiles where its size calls for " + cells);
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    private byte[] unpack(byte[] packed, int maxBytes, Element block) {
        String compression = format.word("compression");
        try {
            return switch (compression) {
                case "" -> packed;
                case "zlib" -> read(new InflaterInputStream(new ByteArrayInputStream(packed)), maxBytes);
                case "gzip" -> read(new GZIPInputStream(new ByteArrayInputStream(packed)), maxBytes);
                case "zstd" -> unpackZstd(packed, maxBytes);
                default ->
                    throw error(
                            format, "has the unknown compression " + quote(compression) + "; use zlib, gzip or zstd");
            };
        } catch (IOException e) {
            throw error(block, "has damaged " + compression + " data");
        }
    }

    private static byte[] read(InputStream stream, int maxBytes) throws IOException {
        try (stream) {
            return stream.readNBytes(maxBytes);
        }
    }

    private byte[] unpackZstd(byte[] packed, int maxBytes) throws IOException {
        if (zstd == null) {
            zstd = new ZstdDecompressor();
        }
        byte[] bytes = new byte[maxBytes];
        try {
            return ZstdDecompressor.getDecompressedSize(packed, 0, packed.length) >= maxBytes
                    ? bytes
                    : Arrays.copyOf(bytes, zstd.decompress(packed, 0, packed.length, bytes, 0, maxBytes));
        } catch (MalformedInputException
                | IndexOutOfBoundsException
                | IllegalArgumentException
                | IllegalStateException e) {
            // The library does not report every kind of damage with its own exception.
            throw new IOException(e);
        }
    }

    private TiledException error(Element where, String cause) {
        return where.error("the layer " + quote(layer) + " " + cause);
    }
}
