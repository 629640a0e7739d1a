"""Start here: the lesson. All of it is worked out when the page is built, so it needs no Python in the browser."""
