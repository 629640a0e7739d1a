"""What builds and checks the page. None of it ships in the package."""
