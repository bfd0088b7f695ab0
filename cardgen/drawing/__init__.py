"""Vector drawing in millimetres. It knows neither games nor paper."""
