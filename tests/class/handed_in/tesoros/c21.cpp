#include <iostream>
#include <vector>
#include <ctime>
#include <cstdlib>
using namespace std;
int posA=1,posB=1,estA,estB,dadoA,dadoB;
int cosasA[4],cosasB[4];
char suelo[60];

vector<vector<int> > asignarPosicionElementos(){
    vector<vector<int> > m(3,vector<int>(8));
    vector<bool> ok(51,true);
    for(int f=0;f<3;f++) for(int c=0;c<8;c++){
        int z=rand()%49+2;
        if(ok[z]){ m[f][c]=z; ok[z]=false; } else c--;
    }
    return m;
}
int LanzarDado(){ return 6-rand()%6; }
int generarEstado(){ int e[3]={-1,-2,-3}; return e[rand()%3]; }
void mostrarElemento(int p,vector<vector<int> > m){
    string n[3]={"un ARMA","VIVERES","un TESORO"},r="NADA";
    for(int f=0;f<3;f++) for(int c=0;c<8;c++) if(m[f][c]==p) r=n[f];
    cout<<"Encontraste "<<r<<endl;
}
int recogerElemento(int e,int p,vector<vector<int> > &m){
    for(int c=0;c<8;c++) if(m[-e-1][c]==p){ m[-e-1][c]=0; cout<<"Es tuyo!"<<endl; return -e; }
    return 0;
}
void mostrarMensaje(char j){
    string n[4]={"","fortaleza","hambre","superheroe"};
    cout<<"Jugador "<<j<<" posicion: "<<(j=='A'?posA:posB)<<" estado: "<<n[-(j=='A'?estA:estB)]<<endl<<endl;
}
double calcularRiqueza(double a,double v,double t){ return (a/2+1)*100+0.5*v+t; }
int main(){
    srand(time(NULL));
    vector<vector<int> > m=asignarPosicionElementos();
    cout<<"Pulse ENTER para comenzar la partida";
    cin.get();
    do{
        dadoA=LanzarDado(); estA=generarEstado();
        cout<<"--- TURNO A ---\nTu dado: "<<dadoA<<endl;
        if(posA+dadoA<=50){
            posA+=dadoA;
            if(suelo[posA]!='B'){
                suelo[posA]='A'; cout<<"Avanzas"<<endl;
                mostrarElemento(posA,m);
                cosasA[recogerElemento(estA,posA,m)]++;
            }
            else if(cosasA[3]>0){ cosasA[3]--; cout<<"Avanzas, te cuesta un tesoro"<<endl; }
            else{ posA-=10; if(posA<1) posA=1; cout<<"Retrocedes"<<endl; }
        }else cout<<"No te mueves"<<endl;
        mostrarMensaje('A');
        if(posA==50) break;
        dadoB=LanzarDado(); estB=generarEstado();
        cout<<"--- TURNO B ---\nTu dado: "<<dadoB<<endl;
        if(posB+dadoA<=50){
            posB+=dadoA;
            if(suelo[posB]!='A'){
                suelo[posB]='B'; cout<<"Avanzas"<<endl;
                mostrarElemento(posB,m);
                cosasB[recogerElemento(estB,posB,m)]++;
            }
            else if(cosasB[3]>0){ cosasB[3]--; cout<<"Avanzas, te cuesta un tesoro"<<endl; }
            else{ posB-=10; if(posB<1) posB=1; cout<<"Retrocedes"<<endl; }
        }else cout<<"No te mueves"<<endl;
        mostrarMensaje('B');
    }while(posB!=50);
    double a=calcularRiqueza(cosasA[1],cosasA[2],cosasA[3]),b=calcularRiqueza(cosasB[1],cosasB[2],cosasB[3]);
    cout<<"Riqueza A: "<<a<<"\nRiqueza B: "<<b<<endl;
    if(a>b) cout<<"Gana A\n"; else if(b>a) cout<<"Gana B\n"; else cout<<"Empate\n";
}
