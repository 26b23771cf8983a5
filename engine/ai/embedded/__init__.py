"""The model that needs no key. Import its modules directly: they load ONNX Runtime."""
