package dev.warhost.protocol.client;

/** The effect on a cell in sight. The id names the cell, and the place is its centre. Later releases add components. */
public record CellEffect(int id, String kind, double x, double y) {}
