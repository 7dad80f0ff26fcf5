"""The deployment: settings, routes and the `cardsite` command."""
