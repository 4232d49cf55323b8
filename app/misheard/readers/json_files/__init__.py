"""JSON and JSON Lines: manifests, lists of turns and exports. A speech service's own is in `vendors`."""
