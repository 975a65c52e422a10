# The smallest Warhost client for Godot 3. Add it to a scene, call join(), and draw `entities`.
extends Node

# Every message from the server but a redirect, once `entities` shows it.
signal received(message)
signal closed

# Half of Godot's inbound buffer: a game that stalls cannot overflow it.
const WINDOW_BYTES = 32768

var entities = {}  # the units, by id
var _socket
var _ticket = ""
var _redirect = ""  # where the server has sent us; nothing else on the old socket matters then
var _messages = 0
var _seq = 0


func _process(_delta):
	var polled = _socket  # It must outlive its poll, even if a listener calls join().
	if polled:
		polled.poll()
	if _redirect:
		join(_redirect, _ticket)


func join(url, ticket):
	_ticket = ticket
	_redirect = ""
	_messages = 0
	_socket = WebSocketClient.new()
	_socket.connect("connection_established", self, "_say_hello")
	_socket.connect("data_received", self, "_receive")
	_socket.connect("connection_closed", self, "_report_closed")
	_socket.connect("connection_error", self, "_report_closed")
	if _socket.connect_to_url(url) != OK:
		_report_closed()


func send(message):
	_socket.get_peer(1).put_packet(to_json(message).to_utf8())


# Sends a command, such as an order. Returns the seq that its result will have.
func command(message):
	_seq += 1
	message.seq = _seq
	send(message)
	return _seq


func _say_hello(_protocol):
	send({"type": "hello", "protocol": 1, "ticket": _ticket, "window": WINDOW_BYTES})


func _receive():
	var message = parse_json(_socket.get_peer(1).get_packet().get_string_from_utf8())
	if message.type == "redirect":
		_redirect = message.url
	if _redirect:
		return
	if message.type == "welcome":
		_seq = int(message.lastSeq)
	elif message.type == "frame":
		_apply(message)
	_messages += 1
	send({"type": "ack", "received": _messages})
	emit_signal("received", message)


# Godot reads every number as a float, and 7.0 is not the same key as 7.
func _apply(frame):
	if frame.get("reset", false):
		entities.clear()
	for entity in frame.get("enter", []):
		if entity.type == "unit":  # There are also props, cell effects and lights.
			entities[int(entity.id)] = entity
	for change in frame.get("update", []):
		if entities.has(int(change.id)):
			for field in change:
				entities[int(change.id)][field] = change[field]
	for gone in frame.get("leave", []):
		entities.erase(int(gone.id))


func _report_closed(_was_clean = false):
	if not _redirect:
		emit_signal("closed")
