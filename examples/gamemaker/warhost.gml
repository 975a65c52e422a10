// The smallest Warhost client for GameMaker: a script asset. Written from GameMaker's manual, and never run.
//
//   Create:              client = new Warhost("ws://127.0.0.1/ws", 8080, ticket);
//   Async - Networking:  client.handle(async_load);
//   Draw:                array_foreach(client.entities, function(_e) { draw_circle(_e.x * 16, _e.y * 16, 6, false); });

function Warhost(_url, _port, _ticket) constructor {
    entities = []; // the units in view, in draw order
    arriving = [];
    messages = 0;
    seq = 0;
    heard_at = current_time;
    ticket = _ticket;
    socket = network_create_socket(network_socket_ws);
    network_connect_raw_async(socket, _url, _port);

    static send = function(_message) {
        var _buffer = buffer_create(256, buffer_grow, 1);
        buffer_write(_buffer, buffer_text, json_stringify(_message));
        network_send_raw(socket, _buffer, buffer_tell(_buffer), network_send_text);
        buffer_delete(_buffer);
    };

    // Sends a command, such as an order. Returns the seq that its result will have.
    static command = function(_message) {
        seq += 1;
        _message.seq = seq;
        send(_message);
        return seq;
    };

    // GameMaker wants the port apart: ws://HOST:8080/ws becomes "ws://HOST/ws", 8080.
    static follow = function(_url) {
        var _secure = string_starts_with(_url, "wss:");
        var _parts = string_split(_url, "/");
        var _host = _parts[2];
        var _colon = string_last_pos(":", _host);
        var _port = _secure ? 443 : 80;
        if (_colon > string_last_pos("]", _host)) {
            _port = real(string_delete(_host, 1, _colon));
            _url = string_replace(_url, _host, string_copy(_host, 1, _colon - 1));
        }
        // Made before the old one goes, so that it has another id and the error after the redirect is passed over.
        var _old = socket;
        socket = network_create_socket(_secure ? network_socket_wss : network_socket_ws);
        network_destroy(_old);
        messages = 0;
        heard_at = current_time;
        network_connect_raw_async(socket, _url, _port);
    };

    // GameMaker has no event for a server that closes, but a live one speaks at least once a second.
    static is_lost = function() {
        return current_time - heard_at > 10000;
    };

    // Returns the server's message, if the event held one.
    static handle = function(_event) {
        if (_event[? "id"] != socket) return undefined;
        if (_event[? "type"] == network_type_non_blocking_connect && _event[? "succeeded"]) {
            send({ type: "hello", protocol: 1, ticket: ticket, full: bool(true), window: 65536 });
        }
        if (_event[? "type"] != network_type_data) return undefined;

        // A string is read up to a NUL, so copy the message into a buffer that ends with one.
        var _size = _event[? "size"];
        var _buffer = buffer_create(_size + 1, buffer_fixed, 1);
        buffer_copy(_event[? "buffer"], 0, _size, _buffer, 0);
        buffer_poke(_buffer, _size, buffer_u8, 0);
        var _message = json_parse(buffer_peek(_buffer, 0, buffer_string));
        buffer_delete(_buffer);

        if (_message.type == "redirect") {
            follow(_message.url);
            return undefined;
        }
        if (_message.type == "welcome") seq = _message.lastSeq;
        if (_message.type == "frame") {
            if (_message[$ "reset"] ?? false) arriving = [];
            // There are also props, cell effects and lights.
            var _units = array_filter(_message[$ "enter"] ?? [], function(_e) { return _e.type == "unit"; });
            arriving = array_concat(arriving, _units);
            if (!(_message[$ "more"] ?? false)) entities = arriving;
        }
        heard_at = current_time;
        messages += 1;
        send({ type: "ack", received: messages });
        return _message;
    };
}
