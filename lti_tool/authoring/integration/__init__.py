"""What a designer hands on so that published content can be used from elsewhere."""
