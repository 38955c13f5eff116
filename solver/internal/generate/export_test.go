package generate

// ObviousCost lets the tests hold a challenge to its promise.
var ObviousCost = obviousCost
