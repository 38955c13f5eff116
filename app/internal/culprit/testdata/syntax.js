// Whatever is stored here, and however, must come out the same when it is watched.
const out = []
const a = [[1, 2], [3, 4]]
let i = 0
a[i++][i++] += 5
a[0][0]++
--a[1][0]
;[a[0][0], a[1][1]] = [a[1][1], a[0][0]]
a[0][1] ||= 9
const empty = null
empty?.list.push(1)
class Heap extends Array {
  #sizes = []
  push(item) { this.#sizes.push(this.length); return super.push(item) }
}
out.push(new Heap().push(7), new Map().set(1, 2).get(1), a.push([5]))
const bytes = new Uint8Array(3)
bytes.set([1, 2])
bytes[2] = 300
const frozen = Object.freeze([1])
frozen[0] = 2
const pair = () => ({ x: 1 })
function early() {
  a[0][0] = 8
  let later = 1
  return(later, later + 1) // a comment
}
function* count() { return yield 1 }
const { x, default: other = 4 } = pair()
const bag = { add(n) { return this.base + n }, base: 1 }
out.push(early(), [...count()], x, other, bag.add(2), `${a[1][0] = 6}`)
console.log(JSON.stringify([out, a, [...bytes], frozen, i]))
