"""The web server: public pages and JSON, and the referee's desk."""
