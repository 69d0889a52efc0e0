#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;
struct bolita{ int f,c; char s; } B[9], rojo[9], azul[9];
int nr,na,toca;
char tab[22][72];
void limpiar(){
    for(int f=0;f<22;f++) for(int c=0;c<72;c++){
        tab[f][c]=(f%21==0)?'_':(c%71==0)?'|':' ';
        if((f<3||f>18)&&(c<4||c>67||(c>33&&c<38))) tab[f][c]=219;
    }
}
void sacar(){
    for(int i=8;i>=toca;i--) tab[B[i].f][B[i].c]=B[i].s;
    for(int f=0;f<22;f++){ cout.write(tab[f],72); cout<<endl; }
    limpiar();
}
bool jugar(){
    int k=0;
    while(k!=72&&k!=80&&k!=75&&k!=77) k=getch();
    int df=(k==72||k==77)?-1:1, dc=(k==77||k==80)?1:-1, r=0;
    bolita &b=B[toca];
    while(r<3){
        if(b.f+df<1||b.f+df>20){ df=-df; r++; cout<<"toc! "; continue; }
        if(b.c+dc<1||b.c+dc>70){ dc=-dc; r++; cout<<"toc! "; continue; }
        tab[b.f][b.c]=(df==dc)?'\\':'/';
        b.f+=df; b.c+=dc;
        if(tab[b.f][b.c]==(char)219){ cout<<"a la buchaca la "<<b.s<<"\n"; return true; }
    }
    cout<<"se quedo afuera\n";
    return false;
}
int main(){
    srand(time(0));
    string r; int minutos;
    cout<<"Desea jugar billar? (Si/No): "; cin>>r;
    if(r[0]!='S'&&r[0]!='s') return 0;
    do{ cout<<"Cuantos minutos (1 a 10)? "; cin>>minutos; }while(cin&&(minutos<1||minutos>10));
    limpiar();
    for(int i=0;i<9;i++){
        do{ B[i].f=rand()%20+1; B[i].c=rand()%70+1; }while(tab[B[i].f][B[i].c]!=' ');
        tab[B[i].f][B[i].c]=B[i].s='1'+i;
    }
    time_t tope=time(0)+minutos*60;
    while(true){
        sacar();
        cout<<"ROJO, flecha para la bola "<<toca+1<<" (quedan "<<tope-time(0)<<" seg)"<<endl;
        if(jugar()) rojo[nr++]=B[toca++];
        if(toca==9||time(0)>=tope) break;
        sacar();
        cout<<"AZUL, flecha para la bola "<<toca+1<<" (quedan "<<tope-time(0)<<" seg)"<<endl;
        if(jugar()) azul[na++]=B[toca++];
        if(toca==9||time(0)>=tope) break;
    }
    cout<<"\nROJO\n entronadas: "<<nr<<"\n no entronadas: "<<9-nr;
    cout<<"\nAZUL\n entronadas: "<<na<<"\n no entronadas: "<<9-na<<endl;
    if(nr>na) cout<<"EL GANADOR ES ROJO\n";
    else if(na>nr) cout<<"EL GANADOR ES AZUL\n";
    else cout<<"NO HAY GANADOR, EMPATE\n";
}
