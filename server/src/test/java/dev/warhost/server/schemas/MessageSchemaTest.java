package dev.warhost.server.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import dev.warhost.protocol.wire.BadMessageException;
import dev.warhost.protocol.wire.ClientMessages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageSchemaTest {
    private static final Schema CLIENT = Schemas.validator(MessageSchemas.client());
    private static final Schema SERVER = Schemas.validator(MessageSchemas.server());

    @Test
    void theCommittedSchemasAreFresh() throws IOException {
        Schemas.assertCommitted("client-message.json", MessageSchemas.client());
        Schemas.assertCommitted("server-message.json", MessageSchemas.server());
    }

    /** The protocol's own tests show that these are every message, exactly as the encoders write it. */
    @ParameterizedTest
    @ValueSource(strings = {"client", "both", "json"})
    void theWireSamplesAreValid(String word) throws IOException {
        Schema schema = word.equals("client") ? CLIENT : SERVER;
        List<String> messages = Files.readAllLines(Path.of("../protocol/samples/current.txt")).stream()
                .filter(line -> line.startsWith(word + " "))
                .map(line -> line.substring(word.length()))
                .toList();
        assertThat(messages)
                .isNotEmpty()
                .allSatisfy(message ->
                        assertThat(schema.validate(message, InputFormat.JSON)).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'hello','protocol':1,'ticket':'t','mood':1}",
                "{'type':'subscribe'}",
                "{'type':'ready','seq':4.0}"
            })
    void whatTheServerTakesIsValid(String quoted) throws BadMessageException {
        byte[] bytes = json(quoted).getBytes(UTF_8);
        assertThat(ClientMessages.decode(bytes, bytes.length)).isNotNull();
        assertThat(CLIENT.validate(json(quoted), InputFormat.JSON)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'helo','protocol':1,'ticket':'t'}",
                "{'type':'hello','ticket':'t'}",
                "{'type':'hello','protocol':1,'ticket':'t','window':100}",
                "{'type':'hello','protocol':1,'ticket':'t','encoding':'BINARY'}",
                "{'type':'camera','x':0,'y':0,'width':0,'height':1}",
                "{'type':'ready','seq':0}",
                "{'type':'end-turn','seq':1,'turnId':-1}",
                "{'type':'signal','seq':1,'to':'all','name':''}",
                "{'type':'preview','seq':1,'unit':1,'ability':'a'}",
                "{'type':'reach','seq':1,'unit':1,'x':1}",
                "{'type':'order','seq':1,'units':[1],'action':'enter'}",
                "{'type':'order','seq':1,'units':[],'action':'stop'}",
                "{'type':'order','seq':1,'units':[1],'action':'move','x':1}",
                "{'type':'order','seq':1,'units':[1],'action':'ability','ability':'a','target':2,'x':1,'y':1}"
            })
    void whatTheServerRefusesIsInvalid(String quoted) {
        byte[] bytes = json(quoted).getBytes(UTF_8);
        assertThatExceptionOfType(BadMessageException.class)
                .isThrownBy(() -> ClientMessages.decode(bytes, bytes.length));
        assertThat(CLIENT.validate(json(quoted), InputFormat.JSON)).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'frame'}",
                "{'type':'frame','tick':1,'enter':[{'id':1,'type':'cell','x':0,'y':0}]}",
                "{'type':'frame','tick':1,'update':[{'id':1,'statuses':[7]}]}",
                "{'type':'frame','tick':1,'leave':[7]}",
                "{'type':'result','seq':1,'ok':1}"
            })
    void aMalformedServerMessageIsInvalid(String quoted) {
        assertThat(SERVER.validate(json(quoted), InputFormat.JSON)).isNotEmpty();
    }

    private static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }
}
