"""The static edition: a Session's host in a Web Worker, and the builder of its folder."""
